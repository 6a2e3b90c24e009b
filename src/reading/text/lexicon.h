#pragma once

#include <QString>

namespace cursus::reading {

// What a short stretch of a CV is, by the words that such things usually have.

/// "Associate Professor", "Chair", "PI"
bool isRole(const QString &text);
/// A role of service: "Board member", "Reviewer".
bool isHelpingRole(const QString &text);
/// Where the last word of a role ends in the text; 0 if it has none.
qsizetype roleEnd(const QString &text);
/// "Northern Ice Meeting"
bool isEvent(const QString &text);
/// "Northfield University", "Polar Research Council"
bool isOrganization(const QString &text);
bool isSchool(const QString &text);
/// The name in a subheading such as "At Tarnby" or "At Arden University"; empty for other text.
QString schoolAfterAt(const QString &text);
/// "Department of Earth Science"
bool isUnit(const QString &text);
/// A country or a state, or "Remote".
bool isRegion(const QString &text);
/// One of the world's large towns, or one with a well-known university.
bool isTown(const QString &text);
bool isAward(const QString &text);
bool isGrade(const QString &text);
/// "Psychology", "Computer Science"
bool isSubject(const QString &text);
/// "Northern Review", "Journal of Ice"
bool isJournal(const QString &text);
/// "Fjord University Press", "Routledge"
bool isPublisher(const QString &text);
/// Begins with the name of a language that people speak.
bool isLanguage(const QString &text);

/// How long the degree is that the text begins with: 16 for "Master of Arts in History". 0 if none.
qsizetype degreeLength(const QString &text);

/// Where the town begins that the text ends in, if a state follows it; -1 if it cannot end in one.
qsizetype townStart(const QString &text);

/// Two to five words that could be nothing but a person's name.
bool isPersonName(const QString &text);
/// Has the capitals and the length of a person's name, whatever its words mean.
bool hasFormOfName(const QString &text);
/// Without "Prof.", "Dr. rer. nat." and their likes, wherever they stand.
QString withoutTitles(const QString &names);
/// Without the "Prof. Dr." or the like that it begins with.
QString withoutLeadingTitles(const QString &name);

/// Reads as sentences, and not as a title or a list of facts.
bool isProse(const QString &text);
/// "Since 2010, I have taught 900 students."
bool isRemarkOnSelf(const QString &text);

} // namespace cursus::reading
