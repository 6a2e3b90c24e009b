#pragma once

#include "select/filled_section.h"
#include "select/rule_matching.h"

namespace cursus {

/// An entry that a CV does not show, and why.
struct LeftOut
{
    /// From NoSection on, a later reason means that the entry came nearer to being shown.
    enum class Reason {
        Unticked,
        SectionHidden,
        /// It was written for other CVs.
        NotShared,
        /// No section takes entries of its kind.
        NoSection,
        NotPicked,
        FailsRule,
        /// It passes the rule of a section that is full.
        PastLimit,
    };

    EntryPtr entry;
    Reason reason = Reason::NoSection;
    /// The section that has it, or that comes nearest to taking it.
    SectionId section;
    /// For FailsRule.
    Miss miss = Miss::Kind;
};

/// In the order of the record. `sections` are the variant's, filled.
QList<LeftOut> findLeftOut(const Profile &profile, const Variant &variant,
                           const QList<FilledSection> &sections, QDate today);

} // namespace cursus
