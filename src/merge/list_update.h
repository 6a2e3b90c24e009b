#pragma once

#include "record/values/value.h"

// Updating, item by item, the fields that hold a list: bullets, keywords, links, contacts and own
// fields. An item that is reworded keeps its id, and so stays hidden where it was.

namespace cursus {

bool isList(const Value &value);

/// What is known of one list when a source describes it.
struct ListChange
{
    /// What the entry holds.
    Value own;
    /// What this source said last time, and what it says now.
    Value said;
    Value says;
    /// What the entry's other sources said.
    QList<Value> saidByOthers;
    /// Two descriptions of one job must not both print, but two private notes may both stay.
    bool takesAllParagraphs = false;
};

/// A list after a source has described it.
struct UpdatedList
{
    Value value;
    /// True if the source has new items that are unlike the entry's, and that were not taken.
    bool leavesSome = false;
};

/// The source changes and removes the items that it supplied, unless the user has changed them. It
/// adds those that are like none that the entry has or had.
UpdatedList updatedList(const ListChange &change);

/// The block of `text` that `block` is, or has become. Null if there is none.
const Block *counterpartOf(const Block &block, const LongText &text);

} // namespace cursus
