#pragma once

#include <QAbstractTableModel>
#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace cursus {

/// A flat model whose rows are replaced wholesale, and which tells its views only what differs, so
/// that selection and scroll position stay. A Row has `key()`, unique among the rows, and `==`.
template <class Row>
class KeyedTableModel : public QAbstractTableModel
{
public:
    using Key = std::remove_cvref_t<decltype(std::declval<Row>().key())>;
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }
    const QList<Row> &rows() const { return m_rows; }

    /// Invalid if no row has the key.
    QModelIndex indexOf(const Key &key) const
    {
        const auto found = std::ranges::find(m_rows, key, &Row::key);
        return found == m_rows.end() ? QModelIndex() : index(int(found - m_rows.begin()), 0);
    }

    /// True while rows come and go. A view's current row may then move through no act of the user.
    bool isUpdating() const { return m_isUpdating; }

protected:
    void setRows(const QList<Row> &rows)
    {
        const QScopedValueRollback updating(m_isUpdating, true);
        if (!std::ranges::equal(m_rows, rows, {}, &Row::key, &Row::key)) {
            QHash<Key, int> places;
            places.reserve(rows.size());
            for (int row = 0; row < rows.size(); ++row)
                places.insert(rows[row].key(), row);
            removeAbsent(places);
            reorder(places);
            insertNew(rows);
        }
        const QList<Row> old = std::exchange(m_rows, rows);
        // One signal for all, because a view does much for each.
        const auto first = std::ranges::mismatch(old, rows).in1 - old.begin();
        const auto fromEnd =
            std::ranges::mismatch(old | std::views::reverse, rows | std::views::reverse).in1
            - old.rbegin();
        if (first < rows.size())
            emit dataChanged(index(int(first), 0),
                             index(int(rows.size() - 1 - fromEnd), columnCount({}) - 1));
    }

private:
    void removeAbsent(const QHash<Key, int> &places)
    {
        for (int end = rowCount(); end > 0; --end) {
            int begin = end;
            while (begin > 0 && !places.contains(m_rows.at(begin - 1).key()))
                --begin;
            if (begin == end)
                continue;
            beginRemoveRows({}, begin, end - 1);
            m_rows.remove(begin, end - begin);
            endRemoveRows();
            end = begin + 1;
        }
    }

    void reorder(const QHash<Key, int> &places)
    {
        const auto placeOf = [&](const Row &row) { return places.value(row.key()); };
        if (std::ranges::is_sorted(std::as_const(m_rows), {}, placeOf))
            return;
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const QList<Row> old = m_rows;
        std::vector<std::pair<int, const Row *>> placed;
        for (const Row &row : old)
            placed.emplace_back(placeOf(row), &row);
        std::ranges::sort(placed);
        std::ranges::transform(placed, m_rows.begin(),
                               [](const auto &item) { return *item.second; });
        for (const QModelIndex &from : persistentIndexList()) {
            const auto now =
                std::ranges::lower_bound(m_rows, placeOf(old[from.row()]), {}, placeOf);
            changePersistentIndex(from, index(int(now - m_rows.begin()), from.column()));
        }
        emit layoutChanged({}, VerticalSortHint);
    }

    void insertNew(const QList<Row> &rows)
    {
        for (int begin = 0; begin < rows.size(); ++begin) {
            int end = begin;
            while (end < rows.size()
                   && (begin == rowCount() || rows[end].key() != m_rows.at(begin).key()))
                ++end;
            if (end == begin)
                continue;
            beginInsertRows({}, begin, end - 1);
            m_rows.insert(begin, end - begin, {});
            std::copy(rows.begin() + begin, rows.begin() + end, m_rows.begin() + begin);
            endInsertRows();
            begin = end - 1;
        }
    }

    QList<Row> m_rows;
    bool m_isUpdating = false;
};

} // namespace cursus
