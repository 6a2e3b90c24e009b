#pragma once

#include "select/selection.h"

namespace cursus {

/// A worksheet in the order of the NSF and NIH Biographical Sketch Common Form.
struct Biosketch
{
    // The tags that choose the main post and the products.
    static constexpr QLatin1StringView mainPostTag{"biosketch-main"};
    static constexpr QLatin1StringView relatedTag{"biosketch-related"};
    static constexpr QLatin1StringView otherTag{"biosketch-other"};

    struct Part
    {
        QString key;
        QString title;
        QString note;
        Details facts;
        QList<EntryPtr> entries;
        /// How many entries the form takes; 0 for any number.
        int most = 0;
    };

    /// Says that funders accept only SciENcv's own PDF.
    QString notice;
    QList<Part> parts;
    /// The posts that are held today, the main one first.
    QList<EntryPtr> currentPosts;
    /// All that could be listed as a product, newest first.
    QList<EntryPtr> products;
    /// What prints as the worksheet.
    Profile excerpt;
};

/// From what Full shows, and the current posts that it hides, since funders ask for all. Until
/// products are tagged, it suggests the newest that the owner led.
Biosketch biosketchOf(const Profile &profile, QDate today);

} // namespace cursus
