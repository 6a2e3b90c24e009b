#include "native/value_codecs.h"

#include "base/plain_text.h"
#include "record/values/typed_dates.h"
#include "record/values/typed_names.h"

namespace cursus {
namespace {

/// The long forms that have no value type of the same shape.
struct SpansForm
{
    QList<Span> spans;
};

struct BulletForm
{
    std::optional<RichText> bullet;
    std::optional<RichText> paragraph;
    bool nested = false;
    bool numbered = false;
    BulletId id;
    QList<VariantId> onlyIn;
};

struct RangeForm
{
    QString start;
    QString end;
    bool expected = false;
    QString literal;
};

struct ContactForm
{
    std::optional<QString> email;
    std::optional<QString> phone;
    std::optional<QString> address;
    QString label;
    ContactId id;
};

/// In the order of Contact::Type.
constexpr std::array contactMembers{&ContactForm::email, &ContactForm::phone,
                                    &ContactForm::address};

} // namespace

CURSUS_DECLARE_CODEC(Span);
CURSUS_DECLARE_CODEC(Formula);

template <>
struct Shape<Span>
{
    static constexpr auto name = "span";
    static constexpr std::tuple members{
        Member{"text", &Span::text},
        Member{"bold", &Span::bold},
        Member{"italic", &Span::italic},
        Member{"code", &Span::code},
        Member{"superscript", &Span::superscript},
        Member{"subscript", &Span::subscript},
        Member{"link", &Span::link},
        Member{"keepCase", &Span::keepCase},
        Member{"smallCaps", &Span::smallCaps},
        Member{"underline", &Span::underline},
        Member{"formula", &Span::formula},
    };
};

template <>
struct Shape<SpansForm>
{
    static constexpr auto name = "spans";
    static constexpr std::tuple members{Member{"spans", &SpansForm::spans}};
};

template <>
struct Shape<BulletForm>
{
    static constexpr auto name = "bullet";
    static constexpr std::tuple members{
        Member{"bullet", &BulletForm::bullet}, Member{"paragraph", &BulletForm::paragraph},
        Member{"nested", &BulletForm::nested}, Member{"numbered", &BulletForm::numbered},
        Member{"id", &BulletForm::id},         Member{"onlyIn", &BulletForm::onlyIn},
    };
};

template <>
struct Shape<RangeForm>
{
    static constexpr auto name = "dateRange";
    static constexpr std::tuple members{
        Member{"start", &RangeForm::start},
        Member{"end", &RangeForm::end},
        Member{"expected", &RangeForm::expected},
        Member{"literal", &RangeForm::literal},
    };
};

template <>
struct Shape<PersonName>
{
    static constexpr auto name = "name";
    static constexpr std::tuple members{
        Member{"given", &PersonName::given},
        Member{"particle", &PersonName::particle},
        Member{"family", &PersonName::family},
        Member{"suffix", &PersonName::suffix},
        Member{"literal", &PersonName::literal},
        Member{"equalContribution", &PersonName::equalContribution},
        Member{"corresponding", &PersonName::corresponding},
        Member{"student", &PersonName::student},
        Member{"presenter", &PersonName::presenter},
        Member{"owner", &PersonName::owner},
    };
};

template <>
struct Shape<Money>
{
    static constexpr auto name = "amount";
    static constexpr std::tuple members{Member{"value", &Money::value},
                                        Member{"currency", &Money::currency}};
};

template <>
struct Shape<Link>
{
    static constexpr auto name = "link";
    static constexpr std::tuple members{Member{"label", &Link::label},
                                        Member{"handle", &Link::handle}, Member{"url", &Link::url},
                                        Member{"id", &Link::id}};
};

template <>
struct Shape<ContactForm>
{
    static constexpr auto name = "contact";
    static constexpr std::tuple members{
        Member{"email", &ContactForm::email},     Member{"phone", &ContactForm::phone},
        Member{"address", &ContactForm::address}, Member{"label", &ContactForm::label},
        Member{"id", &ContactForm::id},
    };
};

template <>
struct Shape<Detail>
{
    static constexpr auto name = "detail";
    static constexpr std::tuple members{Member{"label", &Detail::label},
                                        Member{"value", &Detail::value}};
};

namespace {

/// Reads a string through `parse`, and anything else as an object.
template <class T, class Parse>
bool readTextOrObject(const QJsonValue &json, T &value, const JsonPlace &place, Parse parse)
{
    QString text;
    if (!Codec<QString>::read(json, text, place))
        return ObjectCodec<T>::read(json, value, place);
    value = parse(text);
    return true;
}

template <class T>
QJsonObject textOrObjectSchema(QJsonObject &definitions)
{
    return anyOf({Codec<QString>::schema(definitions), ObjectCodec<T>::schema(definitions)});
}

DateRange rangeOf(const RangeForm &form)
{
    DateRange range{.start = parseDate(form.start),
                    .end = parseDate(form.end),
                    .ongoing = meansPresent(form.end),
                    .expected = form.expected,
                    .literal = form.literal};
    const bool isUnread = (!range.start && !isBlank(form.start))
                          || (!range.end && !range.ongoing && !isBlank(form.end));
    if (isUnread) {
        range = {.expected = form.expected,
                 .literal =
                     joinFilled({joinFilled({form.start, form.end}, " – "), form.literal}, ", ")};
    }
    return range;
}

QCborValue writeRange(const DateRange &range)
{
    if (range.isSingleDate() && range.literal.isEmpty())
        return range.start->toIso();
    const QString end = range.end ? range.end->toIso() : QString();
    return toJson(RangeForm{range.start ? range.start->toIso() : QString(),
                            range.ongoing ? QString("present") : end, range.expected,
                            range.literal});
}

} // namespace

QCborValue Codec<Formula>::write(const T &value)
{
    return value.source();
}

bool Codec<Formula>::read(const QJsonValue &json, T &value, const JsonPlace &)
{
    value = Formula(json.toString());
    return json.isString();
}

QJsonObject Codec<Formula>::schema(QJsonObject &definitions)
{
    return Codec<QString>::schema(definitions);
}

QCborValue Codec<Span>::write(const T &value)
{
    return value.hasSameStyle({}) ? value.text : ObjectCodec<T>::write(value);
}

bool Codec<Span>::read(const QJsonValue &json, T &value, const JsonPlace &place)
{
    return readTextOrObject(json, value, place, [](const QString &text) { return Span{text}; });
}

QJsonObject Codec<Span>::schema(QJsonObject &definitions)
{
    return textOrObjectSchema<T>(definitions);
}

QCborValue Codec<RichText>::write(const T &value)
{
    return value.isPlain() ? value.toString() : toJson(SpansForm{value.spans()});
}

bool Codec<RichText>::read(const QJsonValue &json, T &value, const JsonPlace &place)
{
    SpansForm form;
    if (!readTextOrObject(json, form, place,
                          [](const QString &text) { return SpansForm{{Span{text}}}; }))
        return false;
    value = {};
    for (const Span &span : std::as_const(form.spans))
        value += span.isFormula() ? span.showing(span.formula) : span;
    return true;
}

QJsonObject Codec<RichText>::schema(QJsonObject &definitions)
{
    return defineSchema(definitions, "text",
                        [&] { return textOrObjectSchema<SpansForm>(definitions); });
}

QCborValue Codec<Block>::write(const T &value)
{
    if (value == Block{value.text})
        return toJson(value.text);
    BulletForm form{.nested = value.level == Block::Level::SubBullet,
                    .numbered = value.isNumbered,
                    .id = value.id,
                    .onlyIn = value.onlyIn};
    if (value.isBullet())
        form.bullet = value.text;
    else
        form.paragraph = value.text;
    return toJson(form);
}

bool Codec<Block>::read(const QJsonValue &json, T &value, const JsonPlace &place)
{
    const bool isBullet = json.toObject().contains("bullet");
    if (!isBullet && !json.toObject().contains("paragraph"))
        return Codec<RichText>::read(json, value.text, place);
    BulletForm form;
    fromJson(json, form, place);
    value = {.text = (isBullet ? form.bullet : form.paragraph).value_or(RichText()),
             .id = form.id,
             .onlyIn = form.onlyIn,
             .isNumbered = isBullet && form.numbered};
    if (isBullet)
        value.level = form.nested ? Block::Level::SubBullet : Block::Level::Bullet;
    return true;
}

QJsonObject Codec<Block>::schema(QJsonObject &definitions)
{
    return anyOf({Codec<RichText>::schema(definitions), Codec<BulletForm>::schema(definitions)});
}

QCborValue Codec<Dates>::write(const T &value)
{
    QCborArray ranges;
    for (const DateRange &range : value)
        ranges.append(writeRange(range));
    return ranges.size() == 1 && ranges.at(0).isString() ? ranges.at(0) : QCborValue(ranges);
}

bool Codec<Dates>::read(const QJsonValue &json, T &value, const JsonPlace &place)
{
    const QJsonArray items = json.isArray() ? json.toArray() : QJsonArray{json};
    for (qsizetype i = 0; i < items.size(); ++i) {
        QString text;
        RangeForm form;
        if (Codec<QString>::read(items[i], text, place))
            value += parseDates(text);
        else if (fromJson(items[i], form, json.isArray() ? place.index(i) : place))
            value += rangeOf(form);
    }
    value.removeAll(DateRange());
    return true;
}

QJsonObject Codec<Dates>::schema(QJsonObject &definitions)
{
    return defineSchema(definitions, "dates", [&] {
        const QJsonObject range = textOrObjectSchema<RangeForm>(definitions);
        return anyOf({schemaOfArray(range), range});
    });
}

QCborValue Codec<PersonName>::write(const T &value)
{
    return ObjectCodec<T>::write(value);
}

bool Codec<PersonName>::read(const QJsonValue &json, T &value, const JsonPlace &place)
{
    return readTextOrObject(json, value, place, parseName);
}

QJsonObject Codec<PersonName>::schema(QJsonObject &definitions)
{
    return textOrObjectSchema<T>(definitions);
}

QCborValue Codec<Names>::write(const T &value)
{
    QCborArray names;
    for (const PersonName &name : value)
        names.append(toJson(name));
    return names;
}

bool Codec<Names>::read(const QJsonValue &json, T &value, const JsonPlace &place)
{
    if (json.isString())
        value = parseNames(json.toString());
    const QJsonArray names = json.toArray();
    for (qsizetype i = 0; i < names.size(); ++i) {
        PersonName name;
        if (fromJson(names[i], name, place.index(i)))
            value.append(name);
    }
    return json.isString() || json.isArray();
}

QJsonObject Codec<Names>::schema(QJsonObject &definitions)
{
    return defineSchema(definitions, "names", [&] {
        const QJsonObject name = Codec<PersonName>::schema(definitions);
        return anyOf({schemaOfArray(name), schemaOfType("string")});
    });
}

QCborValue Codec<Money>::write(const T &value)
{
    return ObjectCodec<T>::write(value);
}

bool Codec<Money>::read(const QJsonValue &json, T &value, const JsonPlace &place)
{
    return readTextOrObject(json, value, place, parseMoney);
}

QJsonObject Codec<Money>::schema(QJsonObject &definitions)
{
    return textOrObjectSchema<T>(definitions);
}

QCborValue Codec<Link>::write(const T &value)
{
    return value == Link{.url = value.url} ? value.url : ObjectCodec<T>::write(value);
}

bool Codec<Link>::read(const QJsonValue &json, T &value, const JsonPlace &place)
{
    return readTextOrObject(json, value, place,
                            [](const QString &url) { return Link{.url = url}; });
}

QJsonObject Codec<Link>::schema(QJsonObject &definitions)
{
    return textOrObjectSchema<T>(definitions);
}

QCborValue Codec<Contact>::write(const T &value)
{
    ContactForm form{.label = value.label, .id = value.id};
    form.*contactMembers.at(size_t(value.type)) = value.value;
    return toJson(form);
}

bool Codec<Contact>::read(const QJsonValue &json, T &value, const JsonPlace &place)
{
    ContactForm form;
    if (!Codec<ContactForm>::read(json, form, place))
        return false;
    int ways = 0;
    for (size_t type = 0; type < contactMembers.size(); ++type) {
        if (const auto &text = form.*contactMembers.at(type)) {
            value = {Contact::Type(type), *text, form.label, form.id};
            ++ways;
        }
    }
    return ways == 1;
}

QJsonObject Codec<Contact>::schema(QJsonObject &definitions)
{
    return Codec<ContactForm>::schema(definitions);
}

QCborValue Codec<Detail>::write(const T &value)
{
    return ObjectCodec<T>::write(value);
}

bool Codec<Detail>::read(const QJsonValue &json, T &value, const JsonPlace &place)
{
    return ObjectCodec<T>::read(json, value, place);
}

QJsonObject Codec<Detail>::schema(QJsonObject &definitions)
{
    return ObjectCodec<T>::schema(definitions);
}

} // namespace cursus
