<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>cursus::ActivityDialog</name>
    <message>
        <source>Activity Report</source>
        <translation>Tätigkeitsbericht</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>2025, or Sep 2025</source>
        <translation>2025 oder Sept. 2025</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>2025, or 31 Aug 2026</source>
        <translation>2025 oder 31.8.2026</translation>
    </message>
    <message>
        <source>What the report holds</source>
        <translation>Inhalt des Berichts</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Speichern als</translation>
    </message>
    <message>
        <source>Activity report</source>
        <translation>Tätigkeitsbericht</translation>
    </message>
    <message>
        <source>Type two dates, such as 2025, Sep 2025 or 2025-09-01.</source>
        <translation>Geben Sie Beginn und Ende ein, etwa 2025, Sept. 2025 oder 1.9.2025.</translation>
    </message>
    <message>
        <source>The second date is before the first.</source>
        <translation>Das zweite Datum liegt vor dem ersten.</translation>
    </message>
    <message numerus="yes">
        <source>%n entries of the full CV fall in this period. Undated entries are left out, except papers in progress if the period includes today.</source>
        <translation>
            <numerusform>%n Eintrag des vollständigen Lebenslaufs fällt in diesen Zeitraum. Undatierte Einträge entfallen, außer laufenden Arbeiten, wenn der Zeitraum heute einschließt.</numerusform>
            <numerusform>%n Einträge des vollständigen Lebenslaufs fallen in diesen Zeitraum. Undatierte Einträge entfallen, außer laufenden Arbeiten, wenn der Zeitraum heute einschließt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::AddresseeDialog</name>
    <message>
        <source>Duplicate for Another Institution</source>
        <translation>Für eine andere Institution duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Institution</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Anschrift</translation>
    </message>
    <message>
        <source>If the text still names the old institution, “Things to check” will show you where.</source>
        <translation>Nennt der Text noch die alte Institution, zeigt „Prüfhinweise“ Ihnen die Stelle.</translation>
    </message>
</context>
<context>
    <name>cursus::BiosketchDialog</name>
    <message>
        <source>Biosketch Worksheet</source>
        <translation>Biosketch-Arbeitsblatt</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>&amp;Arbeitsblatt</translation>
    </message>
    <message>
        <source>Choose &amp;Products</source>
        <translation>Arbeiten aus&amp;wählen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the products</source>
        <translation>Arbeiten durchsuchen</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Arbeiten</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Speichern als</translation>
    </message>
    <message>
        <source>Biosketch worksheet</source>
        <translation>Biosketch-Arbeitsblatt</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>Einschlägig</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Weitere</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Related: %1 of %2. Other: %3 of %4. Untick one to make room for another.</source>
        <translation>Einschlägig: %1 von %2. Weitere: %3 von %4. Wählen Sie eine Arbeit ab, um Platz für eine andere zu schaffen.</translation>
    </message>
    <message>
        <source>Choose Products</source>
        <translation>Arbeiten auswählen</translation>
    </message>
    <message>
        <source>&amp;Main post</source>
        <translation>&amp;Hauptstelle</translation>
    </message>
    <message>
        <source>Choose Main Post</source>
        <translation>Hauptstelle wählen</translation>
    </message>
</context>
<context>
    <name>cursus::ChangeBanner</name>
    <message>
        <source>Review and Refresh…</source>
        <translation>Prüfen und aktualisieren…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message numerus="yes">
        <source>Your linked files have %n new or changed entries.</source>
        <translation>
            <numerusform>Ihre verknüpften Dateien haben %n neuen oder geänderten Eintrag.</numerusform>
            <numerusform>Ihre verknüpften Dateien haben %n neue oder geänderte Einträge.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ChecklistBox</name>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
</context>
<context>
    <name>cursus::ChecksPane</name>
    <message>
        <source>Things to check</source>
        <translation>Prüfhinweise</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>This is right as it is (Del)</source>
        <translation>Das stimmt so (Entf)</translation>
    </message>
    <message>
        <source>Bring Back Dismissed</source>
        <translation>Ignorierte zurückholen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing looks wrong</source>
        <translation>Nichts Auffälliges</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
</context>
<context>
    <name>cursus::CitationForm</name>
    <message>
        <source>Publications</source>
        <translation>Publikationen</translation>
    </message>
    <message>
        <source>Citation style</source>
        <translation>Zitierstil</translation>
    </message>
    <message>
        <source>Add a style from a .csl file</source>
        <translation>Stil aus einer .csl-Datei hinzufügen</translation>
    </message>
    <message>
        <source>Delete this style</source>
        <translation>Diesen Stil löschen</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Authors shown</source>
        <translation>Angezeigte Autoren</translation>
    </message>
    <message>
        <source>As the style says</source>
        <translation>Laut Zitierstil</translation>
    </message>
    <message>
        <source>Longer lists are shortened, but always show your name</source>
        <translation>Längere Listen werden gekürzt, zeigen aber immer Ihren Namen</translation>
    </message>
    <message>
        <source>Mark my students, from the Advising section</source>
        <translation>Meine Studierenden (aus „Betreuung“) kennzeichnen</translation>
    </message>
    <message>
        <source>Change Citation Style</source>
        <translation>Zitierstil ändern</translation>
    </message>
    <message>
        <source>Add Citation Style</source>
        <translation>Zitierstil hinzufügen</translation>
    </message>
    <message>
        <source>Citation styles (*.csl);;All files (*)</source>
        <translation>Zitierstile (*.csl);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Change Authors Shown</source>
        <translation>Angezeigte Autoren ändern</translation>
    </message>
    <message>
        <source>Mark Students</source>
        <translation>Studierende kennzeichnen</translation>
    </message>
    <message>
        <source>The style could not be used.</source>
        <translation>Der Stil konnte nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Delete Citation Style</source>
        <translation>Zitierstil löschen</translation>
    </message>
    <message>
        <source>Show citations, acceptance rates and my h-index</source>
        <translation>Zitationen, Annahmequoten und h-Index zeigen</translation>
    </message>
    <message>
        <source>Show Metrics</source>
        <translation>Kennzahlen zeigen</translation>
    </message>
</context>
<context>
    <name>cursus::CiteDialog</name>
    <message>
        <source>Cite Your Work</source>
        <translation>Eigene Arbeit zitieren</translation>
    </message>
    <message>
        <source>Search by title, author, venue or year</source>
        <translation>Nach Titel, Autor, Zeitschrift oder Jahr suchen</translation>
    </message>
    <message>
        <source>Publications</source>
        <translation>Publikationen</translation>
    </message>
    <message>
        <source>Cite</source>
        <translation>Zitieren</translation>
    </message>
</context>
<context>
    <name>cursus::CollaboratorModel</name>
    <message>
        <source>Tie</source>
        <translation>Beziehung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Affiliation</source>
        <translation>Affiliation</translation>
    </message>
    <message>
        <source>Last active</source>
        <translation>Zuletzt aktiv</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>Betreuer/in</translation>
    </message>
    <message>
        <source>Advisee</source>
        <translation>Betreute Person</translation>
    </message>
    <message>
        <source>Co-author</source>
        <translation>Koautor/in</translation>
    </message>
    <message>
        <source>Collaborator</source>
        <translation>Kooperationspartner/in</translation>
    </message>
    <message>
        <source>Editorial board</source>
        <translation>Herausgebergremium</translation>
    </message>
    <message>
        <source>Co-editor</source>
        <translation>Mitherausgeber/in</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
</context>
<context>
    <name>cursus::CollaboratorsDialog</name>
    <message>
        <source>Collaborators and Other Affiliations</source>
        <translation>Kooperationspartner und weitere Affiliationen</translation>
    </message>
    <message>
        <source>Rows for tables 3 to 5 of NSF’s Collaborators and Other Affiliations template. Type an affiliation once and it is remembered; select several rows to give them the same.</source>
        <translation>Zeilen für die Tabellen 3 bis 5 des NSF-Formulars „Collaborators and Other Affiliations“. Einmal eingegebene Affiliationen bleiben gespeichert; wählen Sie mehrere Zeilen aus, um ihnen dieselbe zu geben.</translation>
    </message>
    <message>
        <source>&amp;Day of submission</source>
        <translation>Tag der &amp;Einreichung</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Same &amp;Person</source>
        <translation>Dieselbe &amp;Person</translation>
    </message>
    <message>
        <source>Collaborators</source>
        <translation>Kooperationspartner</translation>
    </message>
    <message>
        <source>&amp;Copy for the Template</source>
        <translation>Für das Formular &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>Als &amp;CSV speichern…</translation>
    </message>
    <message>
        <source>Table 3: Advisors and Advisees</source>
        <translation>Tabelle 3: Betreuende und Betreute</translation>
    </message>
    <message>
        <source>Table 4: Co-authors and Collaborators</source>
        <translation>Tabelle 4: Koautoren und Kooperationspartner</translation>
    </message>
    <message>
        <source>Table 5: Editors</source>
        <translation>Tabelle 5: Herausgeber</translation>
    </message>
    <message numerus="yes">
        <source>%n rows</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 without an affiliation</source>
        <translation>%1 ohne Affiliation</translation>
    </message>
    <message>
        <source>Separate A&amp;gain</source>
        <translation>Wieder &amp;trennen</translation>
    </message>
    <message>
        <source>Paste &amp;Affiliations</source>
        <translation>&amp;Affiliationen einfügen</translation>
    </message>
    <message>
        <source>&amp;Import Affiliations…</source>
        <translation>Affiliationen &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Fill NSF’s Template…</source>
        <translation>NSF-&amp;Formular ausfüllen…</translation>
    </message>
    <message>
        <source>Import Affiliations</source>
        <translation>Affiliationen importieren</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Choose Your Copy of NSF’s Template</source>
        <translation>Ihr Exemplar des NSF-Formulars wählen</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Treat the selected rows as one person whose name is spelled in different ways</source>
        <translation>Die ausgewählten Zeilen als eine Person mit verschiedenen Schreibweisen behandeln</translation>
    </message>
    <message>
        <source>Separate the names that you merged with “Same Person”</source>
        <translation>Die mit „Dieselbe Person“ zusammengeführten Namen wieder trennen</translation>
    </message>
    <message>
        <source>Paste one column to fill the list downwards from the selected row. If you paste names with their affiliations, each goes to the person of that name.</source>
        <translation>Fügen Sie eine Spalte ein, um die Liste ab der ausgewählten Zeile zu füllen. Fügen Sie Namen mit Affiliationen ein, geht jede an die Person dieses Namens.</translation>
    </message>
    <message>
        <source>Copy affiliations from last year’s template or CSV file. Those that you entered yourself are kept.</source>
        <translation>Affiliationen aus dem Formular oder der CSV-Datei des Vorjahrs übernehmen. Ihre eigenen Eingaben bleiben erhalten.</translation>
    </message>
    <message>
        <source>Choose a blank template or last year’s. Cursus fills it in and saves it as a new file.</source>
        <translation>Wählen Sie ein leeres Formular oder das des Vorjahrs. Cursus füllt es aus und speichert es als neue Datei.</translation>
    </message>
    <message numerus="yes">
        <source>%n affiliations were filled in.</source>
        <translation>
            <numerusform>%n Affiliation wurde übernommen.</numerusform>
            <numerusform>%n Affiliationen wurden übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lists of names include a group or “et al.”. The people behind these are not listed here.</source>
        <translation>
            <numerusform>%n Namensliste enthält eine Gruppe oder „et al.“; diese Personen fehlen hier.</numerusform>
            <numerusform>%n Namenslisten enthalten eine Gruppe oder „et al.“; diese Personen fehlen hier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries do not count for these tables, such as a master’s student or an unfunded proposal. Hover here to see the names.</source>
        <translation>
            <numerusform>%n Eintrag zählt für diese Tabellen nicht, etwa eine Masterarbeit oder ein abgelehnter Antrag. Zeigen Sie mit der Maus hierher, um die Namen zu sehen.</numerusform>
            <numerusform>%n Einträge zählen für diese Tabellen nicht, etwa eine Masterarbeit oder ein abgelehnter Antrag. Zeigen Sie mit der Maus hierher, um die Namen zu sehen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ColumnsDialog</name>
    <message>
        <source>Import a Spreadsheet</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>Each row is &amp;a</source>
        <translation>Art der &amp;Zeilen</translation>
    </message>
    <message>
        <source>Choose a kind of entry</source>
        <translation>Eintragsart wählen</translation>
    </message>
    <message>
        <source>Column &amp;names</source>
        <translation>&amp;Spaltennamen</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>&amp;Datumsangaben</translation>
    </message>
    <message>
        <source>Choose how to read them</source>
        <translation>Lesart wählen</translation>
    </message>
    <message>
        <source>A&amp;mounts</source>
        <translation>&amp;Beträge</translation>
    </message>
    <message>
        <source>Above each column is the field that it goes to. Change any that is wrong.</source>
        <translation>Über jeder Spalte steht das Feld, in das sie übernommen wird. Ändern Sie, was nicht stimmt.</translation>
    </message>
    <message>
        <source>The columns and their first cells</source>
        <translation>Die Spalten und ihre ersten Zellen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>None: every row is an entry</source>
        <translation>Keine: Jede Zeile ist ein Eintrag</translation>
    </message>
    <message>
        <source>In line %1: %2</source>
        <translation>In Zeile %1: %2</translation>
    </message>
    <message>
        <source>Field for column %1</source>
        <translation>Feld für Spalte %1</translation>
    </message>
    <message>
        <source>In %1 the day comes first</source>
        <translation>In %1 steht der Tag zuerst</translation>
    </message>
    <message>
        <source>In %1 the month comes first</source>
        <translation>In %1 steht der Monat zuerst</translation>
    </message>
    <message>
        <source>In %1 a point marks thousands, and a comma decimals</source>
        <translation>In %1 trennt der Punkt Tausender, das Komma Dezimalstellen</translation>
    </message>
    <message>
        <source>In %1 a comma marks thousands, and a point decimals</source>
        <translation>In %1 trennt das Komma Tausender, der Punkt Dezimalstellen</translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheets of the workbook</source>
        <translation>Die Blätter der Arbeitsmappe</translation>
    </message>
    <message>
        <source>Nothing: leave this sheet out</source>
        <translation>Nichts: dieses Blatt auslassen</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Choose above what kind of entry each row is.</source>
        <translation>Wählen Sie oben die Art der Einträge.</translation>
    </message>
    <message>
        <source>Some cells can be read in two ways. Choose how above.</source>
        <translation>Manche Zellen sind mehrdeutig. Wählen Sie oben eine Lesart.</translation>
    </message>
    <message>
        <source>Some cells in the sheet “%1” can be read in two ways.</source>
        <translation>Einige Zellen im Blatt „%1“ lassen sich auf zwei Arten lesen.</translation>
    </message>
</context>
<context>
    <name>cursus::CropView</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Drag a frame to crop the picture. The arrow keys move the frame; with Shift, they resize it.</source>
        <translation>Ziehen Sie zum Zuschneiden einen Rahmen auf. Die Pfeiltasten verschieben ihn, mit Umschalt ändern sie seine Größe.</translation>
    </message>
</context>
<context>
    <name>cursus::DesignForm</name>
    <message>
        <source>This CV</source>
        <translation>Dieser Lebenslauf</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>Sep 2025</source>
        <translation>Sept. 2025</translation>
    </message>
    <message>
        <source>September 2025</source>
        <translation>September 2025</translation>
    </message>
    <message>
        <source>09/2025</source>
        <translation>09/2025</translation>
    </message>
    <message>
        <source>2025</source>
        <translation>2025</translation>
    </message>
    <message>
        <source>3 Sep 2025</source>
        <translation>3. Sept. 2025</translation>
    </message>
    <message>
        <source>Page limit</source>
        <translation>Seitenlimit</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Show the photo</source>
        <translation>Foto anzeigen</translation>
    </message>
    <message>
        <source>Show personal details, such as the date of birth</source>
        <translation>Persönliche Daten wie Geburtsdatum anzeigen</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Schlusszeile</translation>
    </message>
    <message>
        <source>A place, printed at the end</source>
        <translation>Ein Ort, der am Ende steht</translation>
    </message>
    <message>
        <source>End with the date of the export</source>
        <translation>Mit dem Datum des Exports schließen</translation>
    </message>
    <message>
        <source>Change Paper</source>
        <translation>Papierformat ändern</translation>
    </message>
    <message>
        <source>Change Date Format</source>
        <translation>Datumsformat ändern</translation>
    </message>
    <message>
        <source>Change Page Limit</source>
        <translation>Seitenlimit ändern</translation>
    </message>
    <message>
        <source>Number Headings</source>
        <translation>Überschriften nummerieren</translation>
    </message>
    <message>
        <source>Show Personal Details</source>
        <translation>Persönliche Daten anzeigen</translation>
    </message>
    <message>
        <source>Show Photo</source>
        <translation>Foto anzeigen</translation>
    </message>
    <message>
        <source>Edit Closing</source>
        <translation>Schlusszeile bearbeiten</translation>
    </message>
    <message>
        <source>Date the Closing</source>
        <translation>Schlusszeile datieren</translation>
    </message>
    <message>
        <source>To keep two languages, duplicate this CV and change the copy.</source>
        <translation>Für zwei Sprachen duplizieren Sie diesen Lebenslauf und stellen die Kopie um.</translation>
    </message>
    <message>
        <source>Heading numbers</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Curl quotation marks and set dashes</source>
        <translation>Typografische Anführungszeichen und Striche</translation>
    </message>
    <message>
        <source>Change Typography</source>
        <translation>Typografie ändern</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
</context>
<context>
    <name>cursus::DropInvitation</name>
    <message>
        <source>Drop your CV here</source>
        <translation>Lebenslauf hier ablegen</translation>
    </message>
    <message>
        <source>A PDF, a LaTeX or Word file, a BibTeX file or a spreadsheet</source>
        <translation>Ein PDF, eine LaTeX- oder Word-Datei, eine BibTeX-Datei oder eine Tabelle</translation>
    </message>
</context>
<context>
    <name>cursus::EditorPage</name>
    <message>
        <source>On every CV</source>
        <translation>In allen Lebensläufen</translation>
    </message>
    <message>
        <source>&amp;Only on this CV</source>
        <translation>&amp;Nur in diesem</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Es wurde nichts hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>cursus::EncodingDialog</name>
    <message>
        <source>Choose the Encoding</source>
        <translation>Kodierung wählen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The lines that depend on the encoding</source>
        <translation>Die Zeilen, die von der Kodierung abhängen</translation>
    </message>
    <message>
        <source>“%1” does not say how its letters are encoded. Choose the encoding in which the lines below read correctly.</source>
        <translation>„%1“ gibt nicht an, wie die Buchstaben kodiert sind. Wählen Sie die Kodierung, in der die Zeilen unten richtig lesbar sind.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>cursus::EntryActions</name>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>F&amp;ill Down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Mo&amp;ve Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Hide in This CV</source>
        <translation>In diesem Lebenslauf aus&amp;blenden</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Mit Stern markieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Ta&amp;g…</source>
        <translation>&amp;Tags vergeben…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Mark as P&amp;eer Reviewed</source>
        <translation>&amp;Peer-Review vermerken</translation>
    </message>
    <message>
        <source>Merge These Tw&amp;o…</source>
        <translation>Diese beiden zusammenführen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Read Again or &amp;Split…</source>
        <translation>Neu lesen oder aufte&amp;ilen…</translation>
    </message>
    <message numerus="yes">
        <source>Star %n Entries</source>
        <translation>
            <numerusform>%n Eintrag mit Stern markieren</numerusform>
            <numerusform>%n Einträge mit Stern markieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unstar %n Entries</source>
        <translation>
            <numerusform>Stern von %n Eintrag entfernen</numerusform>
            <numerusform>Stern von %n Einträgen entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Move to Section</source>
        <translation>In Abschnitt &amp;verschieben</translation>
    </message>
    <message>
        <source>Change &amp;Kind</source>
        <translation>Art ä&amp;ndern</translation>
    </message>
    <message>
        <source>Star: if a section is limited to a few entries, starred ones are chosen first</source>
        <translation>Stern: Ist ein Abschnitt auf wenige Einträge begrenzt, haben die mit Stern Vorrang</translation>
    </message>
</context>
<context>
    <name>cursus::EntryComparison</name>
    <message>
        <source>The two versions</source>
        <translation>Die beiden Fassungen</translation>
    </message>
</context>
<context>
    <name>cursus::EntryForm</name>
    <message>
        <source>Fewer fields</source>
        <translation>Weniger Felder</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>Mehr Felder</translation>
    </message>
</context>
<context>
    <name>cursus::EntryListModel</name>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (veraltet)</translation>
    </message>
</context>
<context>
    <name>cursus::EntryListPane</name>
    <message>
        <source>BibTeX, DOI…</source>
        <translation>BibTeX, DOI…</translation>
    </message>
    <message>
        <source>Add publications from BibTeX, DOIs, arXiv ids or PMIDs</source>
        <translation>Publikationen aus BibTeX, DOIs, arXiv-IDs oder PMIDs hinzufügen</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Weitere Aktionen</translation>
    </message>
    <message>
        <source>Section settings</source>
        <translation>Abschnittseinstellungen</translation>
    </message>
    <message>
        <source>Tags to add</source>
        <translation>Neue Tags</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Nothing here yet. An empty section does not print.</source>
        <translation>Noch keine Einträge. Ein leerer Abschnitt wird nicht gedruckt.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>No entry has all of these words.</source>
        <translation>Kein Eintrag enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>Not on this CV</source>
        <translation>Nicht im Lebenslauf</translation>
    </message>
    <message>
        <source>To translate</source>
        <translation>Zu übersetzen</translation>
    </message>
    <message>
        <source>This CV shows every entry.</source>
        <translation>Dieser Lebenslauf zeigt alle Einträge.</translation>
    </message>
    <message>
        <source>Everything is translated.</source>
        <translation>Alles ist übersetzt.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>A heading over the sections below it.</source>
        <translation>Eine Überschrift über den Abschnitten darunter.</translation>
    </message>
    <message>
        <source>As a &amp;Table</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Show the entries as a table, to sort them and edit many at once</source>
        <translation>Einträge als Tabelle zeigen, um sie zu sortieren und viele auf einmal zu bearbeiten</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>Type tags, separated by commas, then Enter</source>
        <translation>Neue Tags, durch Kommas getrennt; dann Eingabetaste</translation>
    </message>
    <message>
        <source>No entries here. Only the section’s own text will print.</source>
        <translation>Keine Einträge. Der Abschnitt wird mit seinem eigenen Text gedruckt.</translation>
    </message>
</context>
<context>
    <name>cursus::EntryTable</name>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Words to filter the table by</source>
        <translation>Wörter, nach denen die Tabelle gefiltert wird</translation>
    </message>
    <message>
        <source>Entries to show</source>
        <translation>Anzuzeigende Einträge</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Table of entries</source>
        <translation>Tabelle der Einträge</translation>
    </message>
    <message>
        <source>The Usual Columns</source>
        <translation>Die üblichen Spalten</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>cursus::EntryTableModel</name>
    <message numerus="yes">
        <source>Fill %n Entries</source>
        <translation>
            <numerusform>%n Eintrag ausfüllen</numerusform>
            <numerusform>%n Einträge ausfüllen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste into %n Entries</source>
        <translation>
            <numerusform>In %n Eintrag einfügen</numerusform>
            <numerusform>In %n Einträge einfügen</numerusform>
        </translation>
    </message>
    <message>
        <source>On this CV</source>
        <translation>In diesem Lebenslauf</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>„%1“ bearbeiten</translation>
    </message>
</context>
<context>
    <name>cursus::ExportFlow</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>Diese Dateien ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Save a Copy of “%1”</source>
        <translation>Kopie von „%1“ speichern</translation>
    </message>
    <message>
        <source>The copy was not saved.</source>
        <translation>Die Kopie wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The Packet’s Parts as PDFs in a Folder…</source>
        <translation>Teile der Mappe als PDFs in einen Ordner…</translation>
    </message>
    <message>
        <source>All Documents to a Folder…</source>
        <translation>Alle Dokumente in einen Ordner…</translation>
    </message>
    <message>
        <source>Export All Documents</source>
        <translation>Alle Dokumente exportieren</translation>
    </message>
    <message>
        <source>Export the Packet’s Parts</source>
        <translation>Teile der Mappe exportieren</translation>
    </message>
    <message>
        <source>Not all files were written.</source>
        <translation>Nicht alle Dateien wurden geschrieben.</translation>
    </message>
    <message>
        <source>Home Page as a Folder…</source>
        <translation>Homepage als Ordner…</translation>
    </message>
    <message>
        <source>Export the Home Page</source>
        <translation>Homepage exportieren</translation>
    </message>
    <message>
        <source>Nothing was cut to meet the limit.</source>
        <translation>Es wurde nichts gekürzt, um die Grenze einzuhalten.</translation>
    </message>
    <message>
        <source>this file is your Cursus library; choose another name</source>
        <translation>diese Datei ist Ihre Cursus-Bibliothek; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>The file was written, but please note:</source>
        <translation>Die Datei wurde geschrieben. Bitte beachten Sie:</translation>
    </message>
    <message>
        <source>The files were written, but please note:</source>
        <translation>Die Dateien wurden geschrieben. Bitte beachten Sie:</translation>
    </message>
</context>
<context>
    <name>cursus::FigureRow</name>
    <message>
        <source>For readers who cannot see it</source>
        <translation>Für alle, die es nicht sehen</translation>
    </message>
    <message>
        <source>Before the text</source>
        <translation>Vor dem Text</translation>
    </message>
    <message>
        <source>Remove Figure</source>
        <translation>Abbildung entfernen</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>After paragraph</source>
        <translation>Nach Absatz</translation>
    </message>
    <message>
        <source>Edit Figure</source>
        <translation>Abbildung bearbeiten</translation>
    </message>
</context>
<context>
    <name>cursus::FindDialog</name>
    <message numerus="yes">
        <source>Send the &amp;titles of up to %n papers that lack a DOI, to complete them</source>
        <translation>
            <numerusform>Den &amp;Titel von bis zu %n Arbeit ohne DOI senden, um sie zu ergänzen</numerusform>
            <numerusform>Die &amp;Titel von bis zu %n Arbeiten ohne DOI senden, um sie zu ergänzen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Find My Papers</source>
        <translation>Meine Publikationen finden</translation>
    </message>
    <message>
        <source>Authors of this name</source>
        <translation>Autorinnen und Autoren dieses Namens</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Arbeiten</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Institution</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Optional; a free one from openalex.org allows more requests</source>
        <translation>Optional; ein kostenloser von openalex.org erlaubt mehr Anfragen</translation>
    </message>
    <message>
        <source>Cursus sends what you enter here to OpenAlex, an open index of research. You will review what it finds before anything changes.</source>
        <translation>Cursus sendet Ihre Eingaben an OpenAlex, ein offenes Verzeichnis der Forschung. Sie prüfen die Funde, bevor sich etwas ändert.</translation>
    </message>
    <message>
        <source>&amp;ORCID iD or name</source>
        <translation>&amp;ORCID iD oder Name</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>S&amp;chlüssel</translation>
    </message>
    <message>
        <source>Nothing was found: %1</source>
        <translation>Es wurde nichts gefunden: %1</translation>
    </message>
    <message>
        <source>OpenAlex knows no author of this name.</source>
        <translation>OpenAlex kennt niemanden dieses Namens.</translation>
    </message>
    <message>
        <source>Enter your name or a valid ORCID iD.</source>
        <translation>Geben Sie Ihren Namen oder eine gültige ORCID iD ein.</translation>
    </message>
    <message>
        <source>Select yourself in the list of authors.</source>
        <translation>Wählen Sie sich selbst in der Liste aus.</translation>
    </message>
</context>
<context>
    <name>cursus::FindFlow</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Papers Found at OpenAlex</source>
        <translation>Bei OpenAlex gefundene Arbeiten</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Published or retracted</source>
        <translation>Erschienen oder zurückgezogen</translation>
    </message>
    <message numerus="yes">
        <source>Fill in the &amp;affiliations of %n co-authors for NSF’s table</source>
        <translation>
            <numerusform>&amp;Einrichtung von %n Person für die Tabelle der NSF eintragen</numerusform>
            <numerusform>&amp;Einrichtungen von %n Personen für die Tabelle der NSF eintragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>If you untick a new paper, Cursus assumes that it is not yours and does not offer it again.</source>
        <translation>Eine neue Arbeit, die Sie abwählen, gilt als fremd und wird nicht wieder angeboten.</translation>
    </message>
</context>
<context>
    <name>cursus::FormatsForm</name>
    <message>
        <source>The CV in one column</source>
        <translation>Der Lebenslauf in einer Spalte</translation>
    </message>
    <message>
        <source>Home page with a column at the side</source>
        <translation>Homepage mit Seitenspalte</translation>
    </message>
    <message>
        <source>Home page with a bar on top</source>
        <translation>Homepage mit Leiste oben</translation>
    </message>
    <message>
        <source>Like the theme’s</source>
        <translation>Ähnlich wie im Design</translation>
    </message>
    <message>
        <source>Web page and Word</source>
        <translation>Webseite und Word</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>CV to download</source>
        <translation>Lebenslauf zum Herunterladen</translation>
    </message>
    <message>
        <source>Font in Word</source>
        <translation>Schrift in Word</translation>
    </message>
    <message>
        <source>Change Web Page</source>
        <translation>Webseite ändern</translation>
    </message>
    <message>
        <source>Change Font</source>
        <translation>Schrift ändern</translation>
    </message>
    <message>
        <source>Show e-mail addresses</source>
        <translation>E-Mail-Adressen anzeigen</translation>
    </message>
    <message>
        <source>Show phone numbers</source>
        <translation>Telefonnummern anzeigen</translation>
    </message>
    <message>
        <source>Show postal addresses</source>
        <translation>Anschriften anzeigen</translation>
    </message>
    <message>
        <source>Choose Contacts for the Web Page</source>
        <translation>Kontaktdaten für die Webseite wählen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Visitors can download this CV from your home page, if you export the page as a folder.</source>
        <translation>Besucher können diesen Lebenslauf von Ihrer Homepage herunterladen, wenn Sie sie als Ordner exportieren.</translation>
    </message>
</context>
<context>
    <name>cursus::FormulaLine</name>
    <message>
        <source>The formula in TeX</source>
        <translation>Die Formel in TeX</translation>
    </message>
    <message>
        <source>TeX such as \sqrt{n+1} or \ce{CO2}, then Enter</source>
        <translation>TeX wie \sqrt{n+1} oder \ce{CO2}, dann Eingabe</translation>
    </message>
    <message>
        <source>The formula as it prints</source>
        <translation>Die Formel, wie sie gedruckt wird</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed.</source>
        <translation>Cursus kennt %1 nicht und druckt es wie eingegeben.</translation>
    </message>
</context>
<context>
    <name>cursus::HeaderForm</name>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>Choose What the Header Shows</source>
        <translation>Inhalt des Kopfbereichs wählen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>„%1“ bearbeiten</translation>
    </message>
    <message>
        <source>The header of “%1”</source>
        <translation>Kopfbereich von „%1“</translation>
    </message>
</context>
<context>
    <name>cursus::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Name of the version</source>
        <translation>Name der Version</translation>
    </message>
    <message>
        <source>&amp;Save Version</source>
        <translation>&amp;Version speichern</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>What differs from now</source>
        <translation>Unterschiede zum aktuellen Stand</translation>
    </message>
    <message>
        <source>Then → now</source>
        <translation>Damals → jetzt</translation>
    </message>
    <message>
        <source>Restore &amp;Whole Version</source>
        <translation>&amp;Ganze Version wiederherstellen</translation>
    </message>
    <message>
        <source>Restore Selected &amp;Entries</source>
        <translation>Aus&amp;wahl wiederherstellen</translation>
    </message>
    <message>
        <source>Exported as a bundle</source>
        <translation>Als Paket exportiert</translation>
    </message>
    <message>
        <source>Before a change to several entries</source>
        <translation>Vor einer Änderung an mehreren Einträgen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The history could not be read.</source>
        <translation>Der Verlauf konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Added since</source>
        <translation>Seither hinzugefügt</translation>
    </message>
    <message>
        <source>Deleted since</source>
        <translation>Seither gelöscht</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Seither geändert</translation>
    </message>
    <message>
        <source>Sections or settings differ.</source>
        <translation>Abschnitte oder Einstellungen weichen ab.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message>
        <source>The version was not saved.</source>
        <translation>Die Version wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Before a conflicting edit</source>
        <translation>Vor einer widersprüchlichen Änderung</translation>
    </message>
    <message>
        <source>As first imported</source>
        <translation>Wie zuerst importiert</translation>
    </message>
    <message>
        <source>Exported as %1</source>
        <translation>Exportiert als %1</translation>
    </message>
    <message>
        <source>Name this version, such as “Sent to Northfield”</source>
        <translation>Diese Version benennen, etwa „An Nordfeld geschickt“</translation>
    </message>
    <message>
        <source>From an imported bundle</source>
        <translation>Stand eines importierten Pakets</translation>
    </message>
</context>
<context>
    <name>cursus::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>What the import does</source>
        <translation>Was der Import bewirkt</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Untick what you do not want. You can undo the import afterwards.</source>
        <translation>Wählen Sie ab, was Sie nicht möchten. Sie können den Import danach rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Add to the profile “%1”</source>
        <translation>Zum Profil „%1“ &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Create the profile “%1”</source>
        <translation>Profil „%1“ a&amp;nlegen</translation>
    </message>
    <message>
        <source>Untick what you do not want.</source>
        <translation>Wählen Sie ab, was Sie nicht möchten.</translation>
    </message>
    <message>
        <source>You can undo the import afterwards.</source>
        <translation>Sie können den Import danach rückgängig machen.</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Read, with a warning</source>
        <translation>Mit Warnung gelesen</translation>
    </message>
    <message>
        <source>Deleted on the other computer</source>
        <translation>Auf dem anderen Computer gelöscht</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Deleted or left out earlier</source>
        <translation>Früher gelöscht oder ausgelassen</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Schon vorhanden</translation>
    </message>
    <message>
        <source>Import into the New Profile “%1”</source>
        <translation>In das neue Profil „%1“ importieren</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Records that were merged with another</source>
        <translation>Datensätze, die mit einem anderen zusammengeführt wurden</translation>
    </message>
    <message>
        <source>%1 stays; the file has: %2</source>
        <translation>%1 bleibt; in der Datei steht: %2</translation>
    </message>
    <message>
        <source>Changed both here and in the file: tick to use the file’s value, untick to keep yours</source>
        <translation>Hier und in der Datei geändert: mit Haken gilt der Wert der Datei, ohne Haken Ihrer</translation>
    </message>
    <message>
        <source>Settings changed on both computers: tick to use the file’s, untick to keep yours</source>
        <translation>Auf beiden Computern geänderte Einstellungen: mit Haken gelten die der Datei, ohne Haken Ihre</translation>
    </message>
</context>
<context>
    <name>cursus::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>CVs, bibliographies and spreadsheets (%1);;All files (*)</source>
        <translation>Lebensläufe, Bibliografien und Tabellen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import an Unpacked LinkedIn or ORCID Export</source>
        <translation>Entpackten LinkedIn- oder ORCID-Export importieren</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Fetch an ORCID Record</source>
        <translation>ORCID-Datensatz abrufen</translation>
    </message>
    <message>
        <source>Cursus sends this iD, and nothing else, to ORCID:</source>
        <translation>Cursus sendet nur diese iD an ORCID, sonst nichts:</translation>
    </message>
    <message>
        <source>Nothing was fetched.</source>
        <translation>Es wurde nichts abgerufen.</translation>
    </message>
    <message>
        <source>Fetching the record…</source>
        <translation>Datensatz wird abgerufen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Neu lesen</translation>
    </message>
    <message>
        <source>&amp;Keep this file linked, and offer its later changes</source>
        <translation>Diese Datei &amp;verknüpft lassen und spätere Änderungen anbieten</translation>
    </message>
    <message>
        <source>“%1” is not a valid ORCID iD: a digit is missing or wrong.</source>
        <translation>„%1“ ist keine gültige ORCID iD: Eine Ziffer fehlt oder ist falsch.</translation>
    </message>
</context>
<context>
    <name>cursus::LayoutBox</name>
    <message>
        <source>As in the theme</source>
        <translation>Wie in der Vorlage</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Cards on the web page</source>
        <translation>Karten auf der Webseite</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Ausführlich</translation>
    </message>
    <message>
        <source>Two lines</source>
        <translation>Zwei Zeilen</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>Fortlaufend</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>Year in the margin</source>
        <translation>Jahr am Rand</translation>
    </message>
    <message>
        <source>Title as a label</source>
        <translation>Titel als Stichwort</translation>
    </message>
    <message>
        <source>Title first</source>
        <translation>Titel zuerst</translation>
    </message>
    <message>
        <source>One paragraph</source>
        <translation>Ein Absatz</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zwei Spalten</translation>
    </message>
    <message>
        <source>Three columns</source>
        <translation>Drei Spalten</translation>
    </message>
    <message>
        <source>Rows of my own</source>
        <translation>Eigene Zeilen</translation>
    </message>
</context>
<context>
    <name>cursus::LayoutSettings</name>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Code and title</source>
        <translation>Nummer und Titel</translation>
    </message>
    <message>
        <source>Whole reference</source>
        <translation>Ganze Literaturangabe</translation>
    </message>
    <message>
        <source>Reference without title</source>
        <translation>Literaturangabe ohne Titel</translation>
    </message>
    <message>
        <source>Own field: %1</source>
        <translation>Eigenes Feld: %1</translation>
    </message>
    <message>
        <source>As in the theme</source>
        <translation>Wie in der Vorlage</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The institution</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>Ausgeschrieben</translation>
    </message>
    <message>
        <source>As an icon</source>
        <translation>Als Symbol</translation>
    </message>
    <message>
        <source>As the title’s link</source>
        <translation>Als Link des Titels</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>Beginnen mit</translation>
    </message>
    <message>
        <source>In bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Gather under</source>
        <translation>Sammeln unter</translation>
    </message>
    <message>
        <source>Change Layout</source>
        <translation>Layout ändern</translation>
    </message>
</context>
<context>
    <name>cursus::LetterFields</name>
    <message>
        <source>Recipient</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Institution</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Salutation</source>
        <translation>Anrede</translation>
    </message>
    <message>
        <source>Closing words</source>
        <translation>Grußformel</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Enclosures</source>
        <translation>Anlagen</translation>
    </message>
    <message>
        <source>Edit Letter</source>
        <translation>Brief bearbeiten</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Anschrift</translation>
    </message>
    <message>
        <source>Subject line</source>
        <translation>Betreff</translation>
    </message>
</context>
<context>
    <name>cursus::LimitsEditor</name>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>Most pages</source>
        <translation>Höchstzahl der Seiten</translation>
    </message>
    <message>
        <source>Most words</source>
        <translation>Höchstzahl der Wörter</translation>
    </message>
    <message>
        <source>Most characters, with spaces</source>
        <translation>Höchstzahl der Zeichen, mit Leerzeichen</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Seiten: %1</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Wörter: %1</translation>
    </message>
    <message>
        <source>Characters: %1</source>
        <translation>Zeichen: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>cursus::Lookup</name>
    <message>
        <source>the service answered with error %1</source>
        <translation>der Dienst hat mit Fehler %1 geantwortet</translation>
    </message>
    <message>
        <source>%1 was not found; check it for a typing error</source>
        <translation>%1 wurde nicht gefunden; prüfen Sie die Angabe auf Tippfehler</translation>
    </message>
    <message>
        <source>%1 is kept, to be looked up later: %2</source>
        <translation>%1 wird zum späteren Nachschlagen aufbewahrt: %2</translation>
    </message>
    <message>
        <source>%1 is kept, but no details are available for it; please fill them in</source>
        <translation>%1 wird behalten, aber es sind keine Angaben dazu verfügbar; bitte ergänzen Sie sie</translation>
    </message>
</context>
<context>
    <name>cursus::MainWindow</name>
    <message>
        <source>Cursus</source>
        <translation>Cursus</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Pu&amp;blications</source>
        <translation>&amp;Publikationen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>Abs&amp;chnitt</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Import a CV, a bibliography or a spreadsheet from a file</source>
        <translation>Lebenslauf, Bibliografie oder Tabelle aus einer Datei importieren</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Paste a &amp;CV…</source>
        <translation>&amp;Lebenslauf einfügen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Fetch an &amp;ORCID Record…</source>
        <translation>&amp;ORCID-Datensatz abrufen…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>Ord&amp;ner importieren…</translation>
    </message>
    <message>
        <source>&amp;Add from BibTeX or DOIs…</source>
        <translation>Aus BibTeX oder DOIs &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Look Up Missing Details…</source>
        <translation>Fehlende Angaben &amp;nachschlagen…</translation>
    </message>
    <message>
        <source>&amp;Merge Preprints…</source>
        <translation>Preprints &amp;zusammenführen…</translation>
    </message>
    <message>
        <source>Export &amp;Again</source>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Print Pre&amp;view…</source>
        <translation>Druck&amp;vorschau…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>&amp;Add Entry</source>
        <translation>Eintrag &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add an entry to this section (Ctrl+N)</source>
        <translation>Diesem Abschnitt einen Eintrag hinzufügen (Strg+N)</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Theme, citation style, paper and language of this CV</source>
        <translation>Vorlage, Zitierstil, Papier und Sprache dieses Lebenslaufs</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Things to &amp;Check</source>
        <translation>&amp;Prüfhinweise</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;About Cursus</source>
        <translation>Über &amp;Cursus</translation>
    </message>
    <message>
        <source>Today’s backup could not be made: %1</source>
        <translation>Die heutige Sicherung konnte nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>The profile could not be opened.</source>
        <translation>Das Profil konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Search the profile</source>
        <translation>Profil durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>%1 (Ctrl+Z undoes it)</source>
        <translation>%1 (rückgängig mit Strg+Z)</translation>
    </message>
    <message numerus="yes">
        <source>%n things to check</source>
        <translation>
            <numerusform>%n Prüfhinweis</numerusform>
            <numerusform>%n Prüfhinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>Keine Prüfhinweise</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>CV: %1</source>
        <translation>Lebenslauf: %1</translation>
    </message>
    <message>
        <source>Your latest edits are not saved.</source>
        <translation>Ihre letzten Änderungen sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>Close and &amp;Lose Them</source>
        <translation>&amp;Verwerfen und schließen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Show the Web Page in a Browser</source>
        <translation>Webseite im Browser anzeigen</translation>
    </message>
    <message>
        <source>Export as a &amp;Workbook…</source>
        <translation>Als &amp;Arbeitsmappe exportieren…</translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation>Suchen und ersetzen…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Venues, Organi&amp;zations and People…</source>
        <translation>Publikationsorte, Organisationen und Personen…</translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation>Rechtschreibung prüfen</translation>
    </message>
    <message>
        <source>What I Sent…</source>
        <translation>Was ich verschickt habe…</translation>
    </message>
    <message>
        <source>&amp;Find My Papers…</source>
        <translation>&amp;Meine Publikationen finden…</translation>
    </message>
    <message>
        <source>&amp;Linked Files and Kept Exports…</source>
        <translation>Ver&amp;knüpfte Dateien und gemerkte Exporte…</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>Akt&amp;ualisieren</translation>
    </message>
    <message>
        <source>Read the linked files, and write the kept exports again</source>
        <translation>Verknüpfte Dateien lesen und gemerkte Exporte neu schreiben</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>The file was written, but no copy could be kept in the library: %1</source>
        <translation>Die Datei ist geschrieben, aber die Bibliothek hat keine Kopie behalten: %1</translation>
    </message>
</context>
<context>
    <name>cursus::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Seiten des Handbuchs</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
</context>
<context>
    <name>cursus::MergeDialog</name>
    <message>
        <source>Merge Two Entries</source>
        <translation>Zwei Einträge zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>The merged entry keeps the details of both. Where they disagree, tick the value to use. The other value goes into the entry’s private notes.</source>
        <translation>Der zusammengeführte Eintrag behält, was beide enthalten. Wo sie sich widersprechen, wählen Sie den gültigen Wert. Der andere kommt in die privaten Notizen.</translation>
    </message>
</context>
<context>
    <name>cursus::NameListModel</name>
    <message>
        <source>Given</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>van</source>
        <translation>von</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>Jr.</source>
        <translation>Jr.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Ich</translation>
    </message>
    <message>
        <source>Given names</source>
        <translation>Vornamen</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Namenspartikel</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>Suffix</source>
        <translation>Namenszusatz</translation>
    </message>
    <message>
        <source>A group, or a name without parts</source>
        <translation>Eine Gruppe oder ein einteiliger Name</translation>
    </message>
    <message>
        <source>Equal contribution</source>
        <translation>Gleicher Beitrag</translation>
    </message>
    <message>
        <source>Corresponding author</source>
        <translation>Korrespondenzautor/in</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Student/in</translation>
    </message>
    <message>
        <source>Presenter</source>
        <translation>Vortragende/r</translation>
    </message>
    <message>
        <source>This is my name, which prints in bold</source>
        <translation>Das bin ich; wird fett gedruckt</translation>
    </message>
</context>
<context>
    <name>cursus::NamesDialog</name>
    <message>
        <source>Venues, Organizations and People</source>
        <translation>Publikationsorte, Organisationen und Personen</translation>
    </message>
    <message>
        <source>&amp;Venues</source>
        <translation>Publikations&amp;orte</translation>
    </message>
    <message>
        <source>&amp;Organizations</source>
        <translation>Or&amp;ganisationen</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>&amp;Personen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Select a name to change it everywhere, or several to merge them.</source>
        <translation>Wählen Sie einen Namen, um ihn überall zu ändern, oder mehrere, um sie zusammenzuführen.</translation>
    </message>
    <message>
        <source>&amp;New name</source>
        <translation>&amp;Neuer Name</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>In „%1“ umbenennen</translation>
    </message>
</context>
<context>
    <name>cursus::NamesEditor</name>
    <message>
        <source>Correct the parts of the name</source>
        <translation>Die Namensteile korrigieren</translation>
    </message>
    <message>
        <source>Parts of the names</source>
        <translation>Namensteile</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Namen hinzufügen</translation>
    </message>
    <message>
        <source>Remove the name</source>
        <translation>Namen entfernen</translation>
    </message>
    <message>
        <source>Move the name up</source>
        <translation>Namen nach oben verschieben</translation>
    </message>
    <message>
        <source>Move the name down</source>
        <translation>Namen nach unten verschieben</translation>
    </message>
    <message>
        <source>Show the names as a list, to correct them and mark your own</source>
        <translation>Die Namen als Liste korrigieren und den eigenen markieren</translation>
    </message>
</context>
<context>
    <name>cursus::NewVariantDialog</name>
    <message>
        <source>New CV</source>
        <translation>Neuer Lebenslauf</translation>
    </message>
    <message>
        <source>Kind of CV</source>
        <translation>Art des Lebenslaufs</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>&amp;Reihenfolge</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Älteste zuerst</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>New Document</source>
        <translation>Neues Dokument</translation>
    </message>
    <message>
        <source>All CVs use the same entries, so a correction appears in all of them.</source>
        <translation>Alle Lebensläufe zeigen dieselben Daten; eine Korrektur wirkt also in allen.</translation>
    </message>
</context>
<context>
    <name>cursus::OfferList</name>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>cursus::OpenAlexService</name>
    <message>
        <source>OpenAlex allows no more requests for now; try again tomorrow, or with a free key from openalex.org</source>
        <translation>OpenAlex erlaubt vorerst keine weiteren Anfragen; versuchen Sie es morgen oder mit einem kostenlosen Schlüssel von openalex.org</translation>
    </message>
    <message>
        <source>the service answered with error %1</source>
        <translation>der Dienst hat mit Fehler %1 geantwortet</translation>
    </message>
    <message>
        <source>OpenAlex needs a valid key; you can get one for free at openalex.org</source>
        <translation>OpenAlex verlangt einen gültigen Schlüssel, den es bei openalex.org kostenlos gibt</translation>
    </message>
    <message>
        <source>OpenAlex’s answer could not be understood</source>
        <translation>die Antwort von OpenAlex war nicht zu verstehen</translation>
    </message>
</context>
<context>
    <name>cursus::OpeningPage</name>
    <message>
        <source>Opening the profile…</source>
        <translation>Profil wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>cursus::OrcidLookup</name>
    <message>
        <source>ORCID has no such record</source>
        <translation>ORCID kennt diesen Datensatz nicht</translation>
    </message>
    <message>
        <source>this ORCID record is locked or deactivated</source>
        <translation>dieser ORCID-Datensatz ist gesperrt oder deaktiviert</translation>
    </message>
    <message>
        <source>ORCID is busy; try again later</source>
        <translation>ORCID ist ausgelastet; versuchen Sie es später erneut</translation>
    </message>
    <message>
        <source>the service answered with error %1</source>
        <translation>der Dienst hat mit Fehler %1 geantwortet</translation>
    </message>
    <message>
        <source>the answer is not an ORCID record</source>
        <translation>die Antwort ist kein ORCID-Datensatz</translation>
    </message>
    <message>
        <source>the authors of some works could not be fetched: %1</source>
        <translation>die Autoren einiger Arbeiten konnten nicht abgerufen werden: %1</translation>
    </message>
</context>
<context>
    <name>cursus::PacketForm</name>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>Teil hinzufügen</translation>
    </message>
    <message>
        <source>Export makes one PDF with a bookmark for each part, or a folder with a file for each.</source>
        <translation>Der Export ergibt ein PDF mit einem Lesezeichen für jeden Teil oder einen Ordner mit einer Datei für jeden.</translation>
    </message>
    <message>
        <source>Bookmark and file name</source>
        <translation>Lesezeichen und Dateiname</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>Teil umbenennen</translation>
    </message>
    <message>
        <source>Change Paper</source>
        <translation>Papierformat ändern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Remove from Packet</source>
        <translation>Aus der Mappe entfernen</translation>
    </message>
    <message>
        <source>Attach a PDF…</source>
        <translation>PDF anhängen…</translation>
    </message>
    <message>
        <source>Attach a PDF</source>
        <translation>PDF anhängen</translation>
    </message>
    <message>
        <source>PDF files (*.pdf);;All files (*)</source>
        <translation>PDF-Dateien (*.pdf);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The file was not attached.</source>
        <translation>Die Datei wurde nicht angehängt.</translation>
    </message>
    <message>
        <source>Move Part</source>
        <translation>Teil verschieben</translation>
    </message>
</context>
<context>
    <name>cursus::PaperSearch</name>
    <message>
        <source>the list ended early</source>
        <translation>die Liste endete vorzeitig</translation>
    </message>
    <message>
        <source>OpenAlex knows no author with this id; try your name instead</source>
        <translation>OpenAlex kennt niemanden mit dieser Kennung; versuchen Sie es mit Ihrem Namen</translation>
    </message>
    <message numerus="yes">
        <source>%n papers were not searched for by their title: %1</source>
        <translation>
            <numerusform>%n Arbeit wurde nicht nach ihrem Titel gesucht: %1</numerusform>
            <numerusform>%n Arbeiten wurden nicht nach ihrem Titel gesucht: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>OpenAlex’s answer could not be understood</source>
        <translation>die Antwort von OpenAlex war nicht zu verstehen</translation>
    </message>
    <message>
        <source>only %1 of %2 works could be fetched: %3</source>
        <translation>nur %1 von %2 Arbeiten sind angekommen: %3</translation>
    </message>
</context>
<context>
    <name>cursus::PassageEditor</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Write here, or paste from Word</source>
        <translation>Hier schreiben oder aus Word einfügen</translation>
    </message>
    <message>
        <source>Cite…</source>
        <translation>Zitieren…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Abbildung…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png);;All files (*)</source>
        <translation>Bilder (*.jpg *.jpeg *.png);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The picture could not be used.</source>
        <translation>Das Bild konnte nicht verwendet werden.</translation>
    </message>
</context>
<context>
    <name>cursus::PasteCvDialog</name>
    <message>
        <source>Paste a CV</source>
        <translation>Lebenslauf einfügen</translation>
    </message>
    <message>
        <source>Copy all of a CV from Word, a PDF or a web page, and paste it here. Cells from a spreadsheet work too. It is read on this computer, and you can correct the result.</source>
        <translation>Kopieren Sie einen ganzen Lebenslauf aus Word, einem PDF oder einer Webseite und fügen Sie ihn hier ein. Auch Tabellenzellen eignen sich. Der Text wird auf diesem Computer gelesen, und Sie können das Ergebnis korrigieren.</translation>
    </message>
    <message>
        <source>The text of the CV</source>
        <translation>Der Text des Lebenslaufs</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Use the page’s headings, italics and links</source>
        <translation>Überschriften, Kursives und Links der Seite verwenden</translation>
    </message>
</context>
<context>
    <name>cursus::PasteDialog</name>
    <message>
        <source>Add Publications</source>
        <translation>Publikationen hinzufügen</translation>
    </message>
    <message>
        <source>Paste BibTeX, RIS or PubMed records, or a list of DOIs, arXiv ids and PMIDs.</source>
        <translation>Fügen Sie BibTeX-, RIS- oder PubMed-Datensätze ein oder eine Liste von DOIs, arXiv-IDs und PMIDs.</translation>
    </message>
    <message>
        <source>10.5555/12345678
arXiv:2501.01234
PMID: 12345678</source>
        <translation>10.5555/12345678
arXiv:2501.01234
PMID: 12345678</translation>
    </message>
    <message>
        <source>This is %1. It is read on this computer.</source>
        <translation>Erkannt als %1. Der Text wird auf diesem Computer gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>Looking up sends %n identifiers, and nothing else, to doi.org or PubMed.</source>
        <translation>
            <numerusform>Beim Nachschlagen wird nur %n Kennung an doi.org oder PubMed gesendet, sonst nichts.</numerusform>
            <numerusform>Beim Nachschlagen werden nur %n Kennungen an doi.org oder PubMed gesendet, sonst nichts.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is read on this computer, as a list of references.</source>
        <translation>Der Text wird auf diesem Computer als Literaturliste gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>%n lines hold no DOI, arXiv id or PMID, and will be left out.</source>
        <translation>
            <numerusform>%n Zeile enthält weder DOI noch arXiv-ID oder PMID und wird ausgelassen.</numerusform>
            <numerusform>%n Zeilen enthalten weder DOI noch arXiv-ID oder PMID und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Look Up</source>
        <translation>Nachschlagen</translation>
    </message>
</context>
<context>
    <name>cursus::PictureEditor</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Wählen: %1</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png);;All files (*)</source>
        <translation>Bilder (*.jpg *.jpeg *.png);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The picture could not be used.</source>
        <translation>Das Bild konnte nicht verwendet werden.</translation>
    </message>
</context>
<context>
    <name>cursus::PlacedFieldsEditor</name>
    <message>
        <source>Add a field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Neue Zeile</translation>
    </message>
    <message>
        <source>Same line</source>
        <translation>Gleiche Zeile</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>In the margin</source>
        <translation>Am Rand</translation>
    </message>
    <message>
        <source>Type style</source>
        <translation>Schriftschnitt</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
</context>
<context>
    <name>cursus::PlacementForm</name>
    <message>
        <source>On these CVs</source>
        <translation>In diesen Lebensläufen</translation>
    </message>
    <message>
        <source>Text on this CV</source>
        <translation>Text in diesem Lebenslauf</translation>
    </message>
    <message>
        <source>This section’s settings hide the entries’ text. Only what you type or tick here will print.</source>
        <translation>Die Einstellungen des Abschnitts blenden den Text der Einträge aus. Gedruckt wird nur, was Sie hier schreiben oder anhaken.</translation>
    </message>
</context>
<context>
    <name>cursus::PreprintDialog</name>
    <message>
        <source>Merge Preprints</source>
        <translation>Preprints zusammenführen</translation>
    </message>
    <message>
        <source>Preprint</source>
        <translation>Preprint</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Merging keeps the published version, with the preprint’s id, links, marks and notes. You can undo it.</source>
        <translation>Beim Zusammenführen bleibt die veröffentlichte Fassung erhalten, samt ID, Links, Markierungen und Notizen des Preprints. Sie können es rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Keep Both Versions</source>
        <translation>Beide Fassungen behalten</translation>
    </message>
    <message>
        <source>Is this one paper?</source>
        <translation>Ist das dieselbe Arbeit?</translation>
    </message>
    <message>
        <source>Is this one paper? (%1 to decide)</source>
        <translation>Ist das dieselbe Arbeit? (%1 zu entscheiden)</translation>
    </message>
</context>
<context>
    <name>cursus::PreviewPane</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Vorschau der Seiten</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Fit the Width</source>
        <translation>An &amp;Breite anpassen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
</context>
<context>
    <name>cursus::PrintFlow</name>
    <message>
        <source>Laying out…</source>
        <translation>Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Es wurde nichts gedruckt.</translation>
    </message>
    <message>
        <source>Cursus cannot print attached PDFs. Export the packet as a PDF, and print that.</source>
        <translation>Cursus kann angehängte PDFs nicht drucken. Exportieren Sie die Mappe als PDF und drucken Sie dieses.</translation>
    </message>
</context>
<context>
    <name>cursus::ProfileMenu</name>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Profil</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation>Name des Profils:</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Verlauf…</translation>
    </message>
    <message>
        <source>&amp;Trash…</source>
        <translation>&amp;Papierkorb…</translation>
    </message>
    <message>
        <source>My CV</source>
        <translation>Mein Lebenslauf</translation>
    </message>
    <message>
        <source>The profile could not be opened.</source>
        <translation>Das Profil konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The profile could not be created.</source>
        <translation>Das Profil konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Rename Profile</source>
        <translation>Profil umbenennen</translation>
    </message>
    <message>
        <source>Delete the profile “%1”?</source>
        <translation>Das Profil „%1“ löschen?</translation>
    </message>
    <message>
        <source>It stays in the trash for 30 days.</source>
        <translation>Es bleibt 30 Tage im Papierkorb.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>The profile could not be deleted.</source>
        <translation>Das Profil konnte nicht gelöscht werden.</translation>
    </message>
</context>
<context>
    <name>cursus::ProseForm</name>
    <message>
        <source>Heading, if this part has one</source>
        <translation>Überschrift, falls dieser Teil eine hat</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>This part</source>
        <translation>Dieser Teil</translation>
    </message>
    <message>
        <source>The whole document</source>
        <translation>Das ganze Dokument</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Cite by</source>
        <translation>Zitieren nach</translation>
    </message>
    <message>
        <source>Change Limit</source>
        <translation>Grenze ändern</translation>
    </message>
    <message>
        <source>Edit Title</source>
        <translation>Titel bearbeiten</translation>
    </message>
    <message>
        <source>Change Numbers</source>
        <translation>Nummerierung ändern</translation>
    </message>
    <message>
        <source>A list of references at the end</source>
        <translation>Literaturliste am Ende</translation>
    </message>
    <message>
        <source>The numbers of the CV “%1”</source>
        <translation>Nummern des Lebenslaufs „%1“</translation>
    </message>
    <message>
        <source>This is a draft. Check it against the rules in the funder’s call for proposals.</source>
        <translation>Dies ist ein Entwurf. Gleichen Sie ihn mit den Regeln Ihrer Ausschreibung ab.</translation>
    </message>
</context>
<context>
    <name>cursus::PublicationFlow</name>
    <message>
        <source>There is nothing to look up.</source>
        <translation>Es gibt nichts nachzuschlagen.</translation>
    </message>
    <message>
        <source>Every publication with a DOI, an arXiv id or a PMID has its title, authors and date.</source>
        <translation>Jede Publikation mit DOI, arXiv-ID oder PMID hat Titel, Autoren und Datum.</translation>
    </message>
    <message>
        <source>There is nothing to merge.</source>
        <translation>Es gibt nichts zusammenzuführen.</translation>
    </message>
    <message>
        <source>No preprint seems to have a published version in this profile.</source>
        <translation>Kein Preprint scheint in diesem Profil eine veröffentlichte Fassung zu haben.</translation>
    </message>
    <message>
        <source>Looking up publications…</source>
        <translation>Publikationen werden nachgeschlagen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add Publications</source>
        <translation>Publikationen hinzufügen</translation>
    </message>
    <message>
        <source>“%1” holds no DOI, arXiv id or PMID</source>
        <translation>„%1“ enthält weder DOI noch arXiv-ID oder PMID</translation>
    </message>
</context>
<context>
    <name>cursus::ReplaceDialog</name>
    <message>
        <source>Match &amp;case</source>
        <translation>&amp;Groß- und Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>W&amp;hole words</source>
        <translation>Ganze &amp;Wörter</translation>
    </message>
    <message>
        <source>Find and Replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation>Ersetzen &amp;durch</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation>&amp;In</translation>
    </message>
    <message>
        <source>All fields</source>
        <translation>Alle Felder</translation>
    </message>
    <message numerus="yes">
        <source>%n fields will change.</source>
        <translation>
            <numerusform>%n Feld wird geändert.</numerusform>
            <numerusform>%n Felder werden geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to replace.</source>
        <translation>Es gibt nichts zu ersetzen.</translation>
    </message>
    <message numerus="yes">
        <source>Replace in %n Fields</source>
        <translation>
            <numerusform>In %n Feld ersetzen</numerusform>
            <numerusform>In %n Feldern ersetzen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ReplacementModel</name>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Fach</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
</context>
<context>
    <name>cursus::ReviewDialog</name>
    <message>
        <source>Review the Imported Text</source>
        <translation>Importierten Text prüfen</translation>
    </message>
    <message>
        <source>Send Selection &amp;To</source>
        <translation>Auswahl in &amp;Feld</translation>
    </message>
    <message>
        <source>Put the selected words into a field of the open entry</source>
        <translation>Die markierten Wörter in ein Feld des geöffneten Eintrags übernehmen</translation>
    </message>
    <message>
        <source>&amp;Split at Cursor</source>
        <translation>Am Cursor &amp;teilen</translation>
    </message>
    <message>
        <source>Begin a new entry where the cursor is</source>
        <translation>An der Cursorposition einen neuen Eintrag beginnen</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Was erkannt wurde</translation>
    </message>
    <message>
        <source>The entries that were read</source>
        <translation>Die erkannten Einträge</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>&amp;Join with Next</source>
        <translation>Mit nächstem &amp;verbinden</translation>
    </message>
    <message>
        <source>Read this entry and the next as one</source>
        <translation>Diesen und den nächsten Eintrag als einen lesen</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Rückgängig (Strg+Z)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Next Guess</source>
        <translation>&amp;Nächster Zweifelsfall</translation>
    </message>
    <message>
        <source>Go to the next entry that needs review (F8)</source>
        <translation>Zum nächsten zu prüfenden Eintrag gehen (F8)</translation>
    </message>
    <message>
        <source>Looks &amp;Right</source>
        <translation>&amp;Stimmt so</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of which %n are guesses</source>
        <translation>
            <numerusform>davon %n Zweifelsfall</numerusform>
            <numerusform>davon %n Zweifelsfälle</numerusform>
        </translation>
    </message>
    <message>
        <source>none left to review</source>
        <translation>nichts mehr zu prüfen</translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation>Ta&amp;uschen</translation>
    </message>
    <message>
        <source>Read A&amp;gain</source>
        <translation>&amp;Neu lesen</translation>
    </message>
    <message>
        <source>Leave the selected entries out</source>
        <translation>Die ausgewählten Einträge weglassen</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>The other entries of this section may need the same correction.</source>
        <translation>Die anderen Einträge dieses Abschnitts brauchen vielleicht dieselbe Korrektur.</translation>
    </message>
    <message>
        <source>%1 in &amp;All %2</source>
        <translation>%1 in &amp;allen %2</translation>
    </message>
    <message>
        <source>Show the Te&amp;xt</source>
        <translation>Te&amp;xt anzeigen</translation>
    </message>
    <message>
        <source>%1 could also be “%2”.</source>
        <translation>%1 könnte auch „%2“ sein.</translation>
    </message>
    <message>
        <source>&amp;Use That</source>
        <translation>Das ver&amp;wenden</translation>
    </message>
    <message>
        <source>The heading does not say what kind of entry this is.</source>
        <translation>Die Überschrift sagt nicht, welche Art von Eintrag das ist.</translation>
    </message>
    <message>
        <source>Read &amp;as %1</source>
        <translation>&amp;Als %1 lesen</translation>
    </message>
    <message>
        <source>It has no date, unlike its neighbours. It may belong to the entry above.</source>
        <translation>Anders als seine Nachbarn hat er kein Datum. Vielleicht gehört er zum Eintrag darüber.</translation>
    </message>
    <message>
        <source>Join with &amp;Previous</source>
        <translation>Mit vo&amp;rigem verbinden</translation>
    </message>
    <message>
        <source>The import did not find: %1</source>
        <translation>Beim Import nicht gefunden: %1</translation>
    </message>
    <message>
        <source>“%2” may not belong in the field %1.</source>
        <translation>„%2“ gehört vielleicht nicht in das Feld %1.</translation>
    </message>
    <message>
        <source>&amp;Move It Out of This Field</source>
        <translation>Aus diesem Feld ver&amp;schieben</translation>
    </message>
    <message>
        <source>The field %1 may have too many words, or too few.</source>
        <translation>Das Feld %1 hat vielleicht zu viele oder zu wenige Wörter.</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are selected, but this form changes only the one that it shows.</source>
        <translation>
            <numerusform>%n Eintrag ist ausgewählt, aber dieses Formular ändert nur den angezeigten.</numerusform>
            <numerusform>%n Einträge sind ausgewählt, aber dieses Formular ändert nur den angezeigten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap the contents of two fields</source>
        <translation>Den Inhalt zweier Felder vertauschen</translation>
    </message>
    <message>
        <source>Read the text again, without your corrections</source>
        <translation>Den Text ohne Ihre Korrekturen neu lesen</translation>
    </message>
    <message>
        <source>Mark this entry as reviewed, and go to the next guess (Ctrl+Enter)</source>
        <translation>Diesen Eintrag als geprüft markieren und zum nächsten Zweifelsfall gehen (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>This entry has an extra date, so it may really be several entries.</source>
        <translation>Ein Datum ist übrig. Vielleicht sind es mehrere Einträge.</translation>
    </message>
    <message>
        <source>Many words fit no field, so they went into the entry’s text.</source>
        <translation>Viele Wörter passen in kein Feld und stehen nun im Text.</translation>
    </message>
</context>
<context>
    <name>cursus::RowsEditor</name>
    <message>
        <source>Web address</source>
        <translation>Webadresse</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Type of contact</source>
        <translation>Kontakttyp</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Anschrift</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
</context>
<context>
    <name>cursus::RuleForm</name>
    <message>
        <source>By a rule</source>
        <translation>Nach Regel</translation>
    </message>
    <message>
        <source>Picked by hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>None: only a heading</source>
        <translation>Keine: nur eine Überschrift</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Peer reviewed only</source>
        <translation>Nur mit Peer-Review</translation>
    </message>
    <message>
        <source>Imported files do not say what was peer reviewed. This marks every accepted journal article and conference paper.</source>
        <translation>Importierte Dateien enthalten keine Angabe zum Peer-Review. Hiermit vermerken Sie es bei allen angenommenen Zeitschriftenaufsätzen und Konferenzbeiträgen.</translation>
    </message>
    <message>
        <source>Where I am</source>
        <translation>Meine Position</translation>
    </message>
    <message>
        <source>Any author</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>First author</source>
        <translation>Erstautorschaft</translation>
    </message>
    <message>
        <source>Last author</source>
        <translation>Letztautorschaft</translation>
    </message>
    <message>
        <source>First or last author</source>
        <translation>Erst- oder Letztautorschaft</translation>
    </message>
    <message>
        <source>The only author</source>
        <translation>Alleinautorschaft</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>Die letzten</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>Number of years</source>
        <translation>Anzahl der Jahre</translation>
    </message>
    <message>
        <source> years</source>
        <translation> Jahre</translation>
    </message>
    <message>
        <source>First year</source>
        <translation>Erstes Jahr</translation>
    </message>
    <message>
        <source>any</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letztes Jahr</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the entries to pick</source>
        <translation>Wählbare Einträge durchsuchen</translation>
    </message>
    <message>
        <source>Entries to pick</source>
        <translation>Wählbare Einträge</translation>
    </message>
    <message>
        <source>Also entries that another section shows</source>
        <translation>Auch Einträge, die ein anderer Abschnitt zeigt</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n entries)</source>
        <translation>
            <numerusform>%1 (%n Eintrag)</numerusform>
            <numerusform>%1 (%n Einträge)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n Papers</source>
        <translation>
            <numerusform>Bei %n Arbeit vermerken</numerusform>
            <numerusform>Bei %n Arbeiten vermerken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget the %n Entries Added by Hand</source>
        <translation>
            <numerusform>%n von Hand ergänzten Eintrag herausnehmen</numerusform>
            <numerusform>%n von Hand ergänzte Einträge herausnehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Alle abwählen</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>Auswahl</translation>
    </message>
</context>
<context>
    <name>cursus::SamplePages</name>
    <message>
        <source>Three CVs made from the sample</source>
        <translation>Drei Lebensläufe aus dem Beispiel</translation>
    </message>
</context>
<context>
    <name>cursus::SaveBanner</name>
    <message>
        <source>Try &amp;Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>Save a Cop&amp;y…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>Your latest edits are not saved: %1 (%2). They stay in this window, and Cursus keeps trying.</source>
        <translation>Ihre letzten Änderungen sind nicht gespeichert: %1 (%2). Sie bleiben in diesem Fenster erhalten, und Cursus versucht es weiter.</translation>
    </message>
</context>
<context>
    <name>cursus::SectionForm</name>
    <message>
        <source>Section settings</source>
        <translation>Abschnittseinstellungen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Älteste zuerst</translation>
    </message>
    <message>
        <source>As entered</source>
        <translation>Wie eingegeben</translation>
    </message>
    <message>
        <source>Forget the order set by hand</source>
        <translation>Von Hand gesetzte Reihenfolge verwerfen</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nummern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation>Aufsteigend</translation>
    </message>
    <message>
        <source>Counting down</source>
        <translation>Absteigend</translation>
    </message>
    <message>
        <source>Up, each type apart: J1, J2, C1</source>
        <translation>Aufsteigend je Typ: J1, J2, C1</translation>
    </message>
    <message>
        <source>Down, each type apart: J2, J1, C1</source>
        <translation>Absteigend je Typ: J2, J1, C1</translation>
    </message>
    <message>
        <source>Number prefix</source>
        <translation>Nummernpräfix</translation>
    </message>
    <message>
        <source>J, for [J1] and [J2]</source>
        <translation>J für [J1] und [J2]</translation>
    </message>
    <message>
        <source>When empty</source>
        <translation>Wenn leer</translation>
    </message>
    <message>
        <source>Leave the section out</source>
        <translation>Abschnitt weglassen</translation>
    </message>
    <message>
        <source>Start on a new page</source>
        <translation>Auf neuer Seite beginnen</translation>
    </message>
    <message>
        <source>Say how many, and how many as first author</source>
        <translation>Anzahl nennen, auch der Erstautorschaften</translation>
    </message>
    <message>
        <source>Give the totals by status, currency and role</source>
        <translation>Summen nach Status, Währung und Rolle nennen</translation>
    </message>
    <message>
        <source>Print what recurs as one line with all its dates</source>
        <translation>Wiederkehrendes in einer Zeile mit allen Terminen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>No field</source>
        <translation>Kein Feld</translation>
    </message>
    <message>
        <source>Printed under the heading</source>
        <translation>Steht unter der Überschrift</translation>
    </message>
    <message>
        <source>Edit Introduction</source>
        <translation>Einleitung bearbeiten</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>Reihenfolge ändern</translation>
    </message>
    <message>
        <source>Change Grouping</source>
        <translation>Gruppierung ändern</translation>
    </message>
    <message>
        <source>Change Numbers</source>
        <translation>Nummerierung ändern</translation>
    </message>
    <message>
        <source>Edit Number Prefix</source>
        <translation>Nummernpräfix bearbeiten</translation>
    </message>
    <message>
        <source>Edit Text When Empty</source>
        <translation>Text für leeren Abschnitt bearbeiten</translation>
    </message>
    <message>
        <source>Change Page Break</source>
        <translation>Seitenumbruch ändern</translation>
    </message>
    <message>
        <source>Show Counts</source>
        <translation>Anzahl anzeigen</translation>
    </message>
    <message>
        <source>Show Totals</source>
        <translation>Summen anzeigen</translation>
    </message>
    <message>
        <source>Merge Repeats</source>
        <translation>Wiederholungen zusammenfassen</translation>
    </message>
    <message>
        <source>Leave Out Fields</source>
        <translation>Felder weglassen</translation>
    </message>
    <message>
        <source>Own field: %1</source>
        <translation>Eigenes Feld: %1</translation>
    </message>
    <message>
        <source>Which entries it includes</source>
        <translation>Welche Einträge er aufnimmt</translation>
    </message>
</context>
<context>
    <name>cursus::SectionListModel</name>
    <message>
        <source>Not on this CV</source>
        <translation>Nicht im Lebenslauf</translation>
    </message>
    <message>
        <source>To translate</source>
        <translation>Zu übersetzen</translation>
    </message>
    <message>
        <source>Hidden in this CV</source>
        <translation>In diesem Lebenslauf ausgeblendet</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Brief</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>cursus::SectionPane</name>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>Abschnitt hinzufügen</translation>
    </message>
    <message>
        <source>Rename and &amp;Settings</source>
        <translation>Titel und &amp;Einstellungen</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Add Su&amp;bsection</source>
        <translation>U&amp;nterabschnitt hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Hide in This CV</source>
        <translation>In diesem Lebenslauf aus&amp;blenden</translation>
    </message>
    <message>
        <source>&amp;Remove Section</source>
        <translation>Abschnitt ent&amp;fernen</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>&amp;Add Section</source>
        <translation>Abschnitt &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Custom Section</source>
        <translation>Freitextabschnitt</translation>
    </message>
    <message>
        <source>Heading over Other Sections</source>
        <translation>Überschrift über anderen Abschnitten</translation>
    </message>
    <message>
        <source>&amp;Put Under</source>
        <translation>&amp;Verschieben unter</translation>
    </message>
    <message>
        <source>No Other Section</source>
        <translation>Keinen Abschnitt</translation>
    </message>
    <message numerus="yes">
        <source>Remove “%1” and delete its %n entries?</source>
        <translation>
            <numerusform>„%1“ entfernen und %n Eintrag darin löschen?</numerusform>
            <numerusform>„%1“ entfernen und die %n Einträge darin löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep them in the profile but off this CV, hide the section instead.</source>
        <translation>Sollen die Einträge im Profil bleiben und nur in diesem Lebenslauf fehlen, blenden Sie den Abschnitt stattdessen aus.</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>Aus&amp;blenden</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Heading and Text</source>
        <translation>Überschrift und Text</translation>
    </message>
</context>
<context>
    <name>cursus::SelectionForm</name>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Empty this field in all of them</source>
        <translation>Dieses Feld in allen leeren</translation>
    </message>
    <message numerus="yes">
        <source>Editing %n entries</source>
        <translation>
            <numerusform>%n Eintrag wird bearbeitet</numerusform>
            <numerusform>%n Einträge werden bearbeitet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %1 of %n Entries</source>
        <translation>
            <numerusform>%1 von %n Eintrag bearbeiten</numerusform>
            <numerusform>%1 von %n Einträgen bearbeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Different values</source>
        <translation>Verschieden</translation>
    </message>
</context>
<context>
    <name>cursus::SentDialog</name>
    <message>
        <source>&amp;Save This File Again…</source>
        <translation>Diese Datei erneut &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Export What Is New</source>
        <translation>Neues &amp;exportieren</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Vergessen</translation>
    </message>
    <message>
        <source>What I Sent</source>
        <translation>Was ich verschickt habe</translation>
    </message>
    <message>
        <source>Exported files</source>
        <translation>Exportierte Dateien</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Was neu ist</translation>
    </message>
    <message>
        <source>The list could not be read.</source>
        <translation>Die Liste konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Each document that you export will be kept here.</source>
        <translation>Jedes Dokument, das Sie exportieren, wird hier aufbewahrt.</translation>
    </message>
    <message>
        <source>Nothing is new since then</source>
        <translation>Seitdem ist nichts hinzugekommen</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are new or changed since then</source>
        <translation>
            <numerusform>%n Eintrag ist seitdem neu oder geändert</numerusform>
            <numerusform>%n Einträge sind seitdem neu oder geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>„%1“ vergessen?</translation>
    </message>
    <message>
        <source>The library’s copy is deleted for good. The file that you exported stays where it is.</source>
        <translation>Die Kopie in der Bibliothek wird endgültig gelöscht. Die exportierte Datei bleibt, wo sie ist.</translation>
    </message>
    <message>
        <source>The library’s copy could not be deleted.</source>
        <translation>Die Kopie in der Bibliothek konnte nicht gelöscht werden.</translation>
    </message>
</context>
<context>
    <name>cursus::SentenceForm</name>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Printed in this document only</source>
        <translation>Erscheint nur in diesem Dokument</translation>
    </message>
</context>
<context>
    <name>cursus::SourcePages</name>
    <message>
        <source>The pages of the imported file</source>
        <translation>Die Seiten der importierten Datei</translation>
    </message>
</context>
<context>
    <name>cursus::SourcePane</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>The imported text</source>
        <translation>Der importierte Text</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Words that will not print</source>
        <translation>Wörter, die nicht gedruckt werden</translation>
    </message>
    <message>
        <source>&amp;Make an Entry of It</source>
        <translation>Daraus einen Eintrag &amp;machen</translation>
    </message>
    <message>
        <source>Not Printed (%1)</source>
        <translation>Nicht gedruckt (%1)</translation>
    </message>
    <message>
        <source>These words do not belong to any entry, so they will not print. They are kept in the header’s private notes.</source>
        <translation>Diese Wörter stehen in keinem Eintrag und werden nicht gedruckt. Sie kommen in die privaten Notizen des Kopfbereichs.</translation>
    </message>
</context>
<context>
    <name>cursus::SpellingMarks</name>
    <message>
        <source>Add “%1” to My Words</source>
        <translation>„%1“ zu meinen Wörtern hinzufügen</translation>
    </message>
</context>
<context>
    <name>cursus::StatusLine</name>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message numerus="yes">
        <source>%n pages</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message numerus="yes">
        <source>%n words</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::StyledEditor</name>
    <message>
        <source>Address of the link</source>
        <translation>Adresse des Links</translation>
    </message>
    <message>
        <source>Address of the link, then Enter; leave empty for no link</source>
        <translation>Adresse des Links, dann Eingabetaste; leer lassen für keinen Link</translation>
    </message>
</context>
<context>
    <name>cursus::StyledTextEdit</name>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Keep Case in Citation Styles</source>
        <translation>Groß-/Kleinschreibung in Zitierstilen beibehalten</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>Hochgestellt</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Tiefgestellt</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Stichpunkte</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Nested Bullet</source>
        <translation>Unterpunkt</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Unterstrichen</translation>
    </message>
    <message>
        <source>Small Capitals</source>
        <translation>Kapitälchen</translation>
    </message>
    <message>
        <source>Numbered List</source>
        <translation>Nummerierte Liste</translation>
    </message>
    <message>
        <source>Ctrl+Shift+U</source>
        <translation>Ctrl+Shift+U</translation>
    </message>
</context>
<context>
    <name>cursus::SupportDialog</name>
    <message>
        <source>Current and Pending Support Worksheet</source>
        <translation>Arbeitsblatt für laufende und beantragte Förderung</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>&amp;Arbeitsblatt</translation>
    </message>
    <message>
        <source>&amp;Fill In</source>
        <translation>Aus&amp;füllen</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Förderung</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Speichern als</translation>
    </message>
    <message>
        <source>Support worksheet</source>
        <translation>Arbeitsblatt Förderung</translation>
    </message>
    <message>
        <source>Fill In…</source>
        <translation>Ausfüllen…</translation>
    </message>
</context>
<context>
    <name>cursus::ThemeForm</name>
    <message>
        <source>Text font</source>
        <translation>Textschrift</translation>
    </message>
    <message>
        <source>Heading font</source>
        <translation>Titelschrift</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Zeilenabstand</translation>
    </message>
    <message>
        <source>Between entries</source>
        <translation>Eintragsabstand</translation>
    </message>
    <message>
        <source>Between sections</source>
        <translation>Abschnittsabstand</translation>
    </message>
    <message>
        <source>Side margins</source>
        <translation>Rand seitlich</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Rand oben/unten</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfbereich</translation>
    </message>
    <message>
        <source>At the left</source>
        <translation>Linksbündig</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Zentriert</translation>
    </message>
    <message>
        <source>Contacts at the right</source>
        <translation>Kontaktdaten rechts</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>In a left column</source>
        <translation>In linker Spalte</translation>
    </message>
    <message>
        <source>After the title</source>
        <translation>Nach dem Titel</translation>
    </message>
    <message>
        <source>Name and page number</source>
        <translation>Name und Seitenzahl</translation>
    </message>
    <message>
        <source>At the foot</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nirgends</translation>
    </message>
    <message>
        <source>With the date of this version</source>
        <translation>Mit dem Datum dieser Version</translation>
    </message>
    <message>
        <source>Justify and hyphenate the text</source>
        <translation>Blocksatz mit Silbentrennung</translation>
    </message>
    <message>
        <source>Adjust Theme</source>
        <translation>Vorlage anpassen</translation>
    </message>
    <message>
        <source>Type and spacing</source>
        <translation>Schrift und Abstände</translation>
    </message>
    <message>
        <source>Old-style figures, if the font has them</source>
        <translation>Mediävalziffern, wenn vorhanden</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstände</translation>
    </message>
    <message>
        <source>From dense to airy</source>
        <translation>Von dicht bis luftig</translation>
    </message>
    <message>
        <source>Show fonts and other details</source>
        <translation>Schriften und weitere Details zeigen</translation>
    </message>
    <message>
        <source> in</source>
        <translation> Zoll</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rostrot</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Tannengrün</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Marineblau</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>As in the theme</source>
        <translation>Wie in der Vorlage</translation>
    </message>
</context>
<context>
    <name>cursus::ThemeGallery</name>
    <message>
        <source>Theme</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Own Themes</source>
        <translation>Eigene Vorlagen</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>&amp;Save as Own Theme…</source>
        <translation>Als eigene Vorlage &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Export to a File…</source>
        <translation>In Datei &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import from a File…</source>
        <translation>Aus Datei &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Delete This Theme</source>
        <translation>Diese Vorlage &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Reset My Changes</source>
        <translation>Meine Änderungen &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Change Theme</source>
        <translation>Vorlage wechseln</translation>
    </message>
    <message>
        <source>Save Theme</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>Name of the theme:</source>
        <translation>Name der Vorlage:</translation>
    </message>
    <message>
        <source>The theme could not be used.</source>
        <translation>Die Vorlage konnte nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Add Theme</source>
        <translation>Vorlage hinzufügen</translation>
    </message>
    <message>
        <source>Export Theme</source>
        <translation>Vorlage exportieren</translation>
    </message>
    <message>
        <source>Themes (*.json)</source>
        <translation>Vorlagen (*.json)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Import Theme</source>
        <translation>Vorlage importieren</translation>
    </message>
    <message>
        <source>Themes (*.json);;All files (*)</source>
        <translation>Vorlagen (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Delete Theme</source>
        <translation>Vorlage löschen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>Margin</source>
        <comment>a theme with dates in the margin</comment>
        <translation>Randspalte</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Gelehrt</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
</context>
<context>
    <name>cursus::TickList</name>
    <message>
        <source>Only here</source>
        <translation>Nur hier</translation>
    </message>
    <message>
        <source>Keep this off every other CV</source>
        <translation>Aus allen anderen Lebensläufen heraushalten</translation>
    </message>
</context>
<context>
    <name>cursus::Tr</name>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Chicago (notes and bibliography)</source>
        <translation>Chicago (Fußnoten und Bibliografie)</translation>
    </message>
    <message>
        <source>there is no citation style “%1”; the styles are: %2</source>
        <translation>es gibt keinen Zitierstil „%1“; zur Wahl stehen: %2</translation>
    </message>
    <message>
        <source>this style only points to another; use the file “%1.csl” instead</source>
        <translation>dieser Stil verweist nur auf einen anderen; verwenden Sie stattdessen die Datei „%1.csl“</translation>
    </message>
    <message>
        <source>the style’s macros expand too far: the limit is %1 elements</source>
        <translation>die Makros des Stils ergeben zu viele Elemente: Die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>the style has no macro “%1”</source>
        <translation>der Stil hat kein Makro „%1“</translation>
    </message>
    <message>
        <source>the macro “%1” calls itself, in a cycle</source>
        <translation>das Makro „%1“ ruft sich zyklisch selbst auf</translation>
    </message>
    <message>
        <source>this XML is not a CSL citation style</source>
        <translation>dieses XML ist kein CSL-Zitierstil</translation>
    </message>
    <message>
        <source>the style has no layout for a bibliography</source>
        <translation>der Stil hat kein Layout für ein Literaturverzeichnis</translation>
    </message>
    <message>
        <source>Print what looks wrong in a CV; exit 3 if anything does.</source>
        <translation>Auffälligkeiten im Lebenslauf ausgeben; Exit-Code 3, wenn es welche gibt.</translation>
    </message>
    <message>
        <source>Check this profile of the library.</source>
        <translation>Dieses Profil der Bibliothek prüfen.</translation>
    </message>
    <message>
        <source>The CV to check; else Full.</source>
        <translation>Der zu prüfende Lebenslauf; sonst Full.</translation>
    </message>
    <message>
        <source>name at least one file with publications</source>
        <translation>geben Sie mindestens eine Datei mit Publikationen an</translation>
    </message>
    <message>
        <source>there are no publications to cite</source>
        <translation>es gibt keine Publikationen zum Zitieren</translation>
    </message>
    <message>
        <source>Print every reference on a line, as the style has it.</source>
        <translation>Jede Literaturangabe im Zitierstil auf einer Zeile ausgeben.</translation>
    </message>
    <message>
        <source>there is no profile “%1”; “cursus list profiles” shows the names</source>
        <translation>es gibt kein Profil „%1“; „cursus list profiles“ zeigt die Namen</translation>
    </message>
    <message>
        <source>name either files or, with --profile, a profile of the library</source>
        <translation>geben Sie entweder Dateien oder mit --profile ein Profil der Bibliothek an</translation>
    </message>
    <message>
        <source>the profile has no variant “%1”; it has: %2</source>
        <translation>das Profil hat keine Variante „%1“; vorhanden sind: %2</translation>
    </message>
    <message>
        <source>there is no format “%1”; “cursus list formats” shows the names</source>
        <translation>es gibt kein Format „%1“; „cursus list formats“ zeigt die Namen</translation>
    </message>
    <message>
        <source>the output would replace an input file or the library</source>
        <translation>die Ausgabe würde eine Eingabedatei oder die Bibliothek ersetzen</translation>
    </message>
    <message>
        <source>The file to write; - for standard output.</source>
        <translation>Die Ausgabedatei; - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>One of “list styles”, or a .csl file, for references.</source>
        <translation>Zitierstil aus „list styles“ oder eine .csl-Datei.</translation>
    </message>
    <message>
        <source>The kind of entry in a spreadsheet, or in a text without headings.</source>
        <translation>Die Eintragsart in einer Tabelle oder einem Text ohne Überschriften.</translation>
    </message>
    <message>
        <source>The library; else CURSUS_LIBRARY, else your own.</source>
        <translation>Die Bibliothek; sonst CURSUS_LIBRARY, sonst Ihre eigene.</translation>
    </message>
    <message>
        <source>Fail on any warning.</source>
        <translation>Bei jeder Warnung abbrechen.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Nutzung: %1</translation>
    </message>
    <message>
        <source>   or: %1</source>
        <translation>   oder: %1</translation>
    </message>
    <message>
        <source>Without a command, Cursus opens its window and offers to import the files.</source>
        <translation>Ohne Befehl öffnet Cursus sein Fenster und bietet an, die Dateien zu importieren.</translation>
    </message>
    <message>
        <source>Commands, which need no display and each take --help:</source>
        <translation>Befehle (brauchen kein Display, jeder kennt --help):</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Exit codes: 0 done; 1 failed, with nothing changed; 2 wrong usage;
3 written in full, but over the page limit, or “check” found something.</source>
        <translation>Exit-Codes: 0 erledigt; 1 fehlgeschlagen, nichts geändert; 2 falscher Aufruf;
3 ganz geschrieben, aber über dem Seitenlimit, oder „check“ hat etwas gefunden.</translation>
    </message>
    <message>
        <source>the library’s file name is empty</source>
        <translation>der Dateiname der Bibliothek ist leer</translation>
    </message>
    <message>
        <source>there is no kind of entry “%1”</source>
        <translation>es gibt keine Eintragsart „%1“</translation>
    </message>
    <message>
        <source>the output cannot be written: %1</source>
        <translation>die Ausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Versuchen Sie „%1“.</translation>
    </message>
    <message>
        <source>stopped by --strict; nothing was written or changed</source>
        <translation>wegen --strict abgebrochen; nichts wurde geschrieben oder geändert</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2, not “%3”</source>
        <translation>--%1 erwartet eine ganze Zahl ab %2, nicht „%3“</translation>
    </message>
    <message>
        <source>--all-variants takes a folder for -o, and no --variant</source>
        <translation>--all-variants erwartet einen Ordner für -o und kein --variant</translation>
    </message>
    <message>
        <source>one file of this format holds all variants; leave out --all-variants</source>
        <translation>eine Datei dieses Formats enthält alle Varianten; lassen Sie --all-variants weg</translation>
    </message>
    <message>
        <source>name the output with -o, or use “-o -” for standard output</source>
        <translation>geben Sie die Ausgabe mit -o an oder „-o -“ für die Standardausgabe</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter, not “%1”</source>
        <translation>--paper erwartet a4 oder letter, nicht „%1“</translation>
    </message>
    <message>
        <source>there is no language “%1”; the languages are: %2</source>
        <translation>es gibt keine Sprache „%1“; zur Wahl stehen: %2</translation>
    </message>
    <message>
        <source>Export this profile of the library.</source>
        <translation>Dieses Profil der Bibliothek exportieren.</translation>
    </message>
    <message>
        <source>One of “list formats”; else by OUT’s extension.</source>
        <translation>Format aus „list formats“; sonst nach der Endung von OUT.</translation>
    </message>
    <message>
        <source>One of “list themes”, or a theme file.</source>
        <translation>Vorlage aus „list themes“ oder eine Vorlagendatei.</translation>
    </message>
    <message>
        <source>The paper of a PDF.</source>
        <translation>Das Papierformat eines PDFs.</translation>
    </message>
    <message>
        <source>The CV’s language, such as de.</source>
        <translation>Die Sprache des Lebenslaufs, etwa de.</translation>
    </message>
    <message>
        <source>Leave out what ended before this year.</source>
        <translation>Weglassen, was vor diesem Jahr endete.</translation>
    </message>
    <message>
        <source>The columns of plain text; 0 for no wrapping.</source>
        <translation>Die Zeilenbreite bei reinem Text; 0 für keinen Umbruch.</translation>
    </message>
    <message numerus="yes">
        <source>Would create the profile “%1” with %n entries.</source>
        <translation>
            <numerusform>Das Profil „%1“ würde mit %n Eintrag angelegt.</numerusform>
            <numerusform>Das Profil „%1“ würde mit %n Einträgen angelegt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Created the profile “%1” with %n entries.</source>
        <translation>
            <numerusform>Das Profil „%1“ wurde mit %n Eintrag angelegt.</numerusform>
            <numerusform>Das Profil „%1“ wurde mit %n Einträgen angelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 already there</source>
        <translation>%1 neu, %2 geändert, %3 schon vorhanden</translation>
    </message>
    <message>
        <source>, %1 deleted</source>
        <translation>, %1 gelöscht</translation>
    </message>
    <message>
        <source>, %1 in conflict</source>
        <translation>, %1 im Konflikt</translation>
    </message>
    <message>
        <source>, %1 left out because you deleted or declined them</source>
        <translation>, %1 ausgelassen, da von Ihnen gelöscht oder abgelehnt</translation>
    </message>
    <message>
        <source>Would merge into the profile “%1”: %2.</source>
        <translation>Würde mit dem Profil „%1“ zusammengeführt: %2.</translation>
    </message>
    <message>
        <source>Merged into the profile “%1”: %2.</source>
        <translation>Mit dem Profil „%1“ zusammengeführt: %2.</translation>
    </message>
    <message>
        <source>both copies changed “%1” of “%2”; “%3” is kept, and “%4” is in the history</source>
        <translation>„%1“ von „%2“ wurde in beiden Kopien geändert; „%3“ bleibt, „%4“ steht im Verlauf</translation>
    </message>
    <message>
        <source>name at least one file to import</source>
        <translation>geben Sie mindestens eine Datei zum Importieren an</translation>
    </message>
    <message>
        <source>the profile’s name is empty</source>
        <translation>der Name des Profils ist leer</translation>
    </message>
    <message numerus="yes">
        <source>%n records repeated another, and were merged into it.</source>
        <translation>
            <numerusform>%n Datensatz war eine Dublette und wurde zusammengeführt.</numerusform>
            <numerusform>%n Datensätze waren Dubletten und wurden zusammengeführt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preprints seem to have a published version; the window can merge them.</source>
        <translation>
            <numerusform>%n Preprint scheint eine veröffentlichte Fassung zu haben; im Fenster lassen sich beide zusammenführen.</numerusform>
            <numerusform>%n Preprints scheinen eine veröffentlichte Fassung zu haben; im Fenster lassen sie sich zusammenführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Create a profile from files, or merge them into one.</source>
        <translation>Aus Dateien ein Profil anlegen oder eines damit ergänzen.</translation>
    </message>
    <message>
        <source>The profile to merge into, or the name of the new one.</source>
        <translation>Das zu ergänzende Profil oder der Name des neuen.</translation>
    </message>
    <message>
        <source>Say what would happen, and change nothing.</source>
        <translation>Zeigen, was geschähe, und nichts ändern.</translation>
    </message>
    <message>
        <source>name the profile with --profile</source>
        <translation>geben Sie das Profil mit --profile an</translation>
    </message>
    <message>
        <source>say what to list: profiles, variants, themes, styles or formats</source>
        <translation>geben Sie an, was aufgelistet werden soll: profiles, variants, themes, styles oder formats</translation>
    </message>
    <message>
        <source>Print one name a line.</source>
        <translation>Einen Namen pro Zeile ausgeben.</translation>
    </message>
    <message>
        <source>The profile whose variants, themes or styles to list.</source>
        <translation>Das Profil, dessen Varianten, Vorlagen oder Stile aufgelistet werden.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2025, 2025-09 or 2025-09-01, not “%2”</source>
        <translation>--%1 erwartet ein Datum wie 2025, 2025-09 oder 2025-09-01, nicht „%2“</translation>
    </message>
    <message>
        <source>name the dates with --from and --to</source>
        <translation>geben Sie den Zeitraum mit --from und --to an</translation>
    </message>
    <message>
        <source>Report on this profile of the library.</source>
        <translation>Über dieses Profil der Bibliothek berichten.</translation>
    </message>
    <message>
        <source>The last day; else today.</source>
        <translation>Der letzte Tag; sonst heute.</translation>
    </message>
    <message>
        <source>Suggested: the newest, with those that you led first. Choose your own for each proposal.</source>
        <translation>Vorschlag: die neuesten, zuerst die unter Ihrer Federführung. Treffen Sie für jeden Antrag eine eigene Auswahl.</translation>
    </message>
    <message>
        <source>The form takes %1, so these are the newest of %2.</source>
        <translation>Das Formular fasst %1, daher stehen hier die neuesten von %2.</translation>
    </message>
    <message>
        <source>From an entry without a date</source>
        <translation>Aus einem Eintrag ohne Datum</translation>
    </message>
    <message>
        <source>“%1” in “%2” stands for people who are not listed</source>
        <translation>„%1“ in „%2“ steht für Personen, die nicht aufgeführt sind</translation>
    </message>
    <message>
        <source>Advisor for “%1”; NSF asks only for PhD advisors</source>
        <translation>Betreuung für „%1“; die NSF fragt nur nach der Promotionsbetreuung</translation>
    </message>
    <message>
        <source>The initials fit several people</source>
        <translation>Die Initialen passen zu mehreren Personen</translation>
    </message>
    <message>
        <source>Also spelled %1</source>
        <translation>Auch %1 geschrieben</translation>
    </message>
    <message>
        <source>Name missing: add the editors whom you work with to this service role</source>
        <translation>Name fehlt: Tragen Sie bei diesem Amt Ihre Mitherausgeber ein</translation>
    </message>
    <message>
        <source>Affiliation missing</source>
        <translation>Affiliation fehlt</translation>
    </message>
    <message>
        <source>Rules as of %1, from: %2 (%3).</source>
        <translation>Regeln mit Stand %1, Quelle: %2 (%3).</translation>
    </message>
    <message>
        <source>The expected date, %1, has passed.</source>
        <translation>Das voraussichtliche Datum (%1) ist verstrichen.</translation>
    </message>
    <message>
        <source>It was granted before it was filed.</source>
        <translation>Die Erteilung liegt vor der Anmeldung.</translation>
    </message>
    <message>
        <source>It is active, but ended more than a year ago.</source>
        <translation>Der Status ist „Laufend“, das Ende liegt aber über ein Jahr zurück.</translation>
    </message>
    <message>
        <source>This date is far in the future.</source>
        <translation>Dieses Datum liegt weit in der Zukunft.</translation>
    </message>
    <message>
        <source>It has been under review for more than a year. Is that still so?</source>
        <translation>Seit über einem Jahr in Begutachtung. Stimmt das noch?</translation>
    </message>
    <message>
        <source>You are not among the authors. If you are, under another name, add that to the header’s other names.</source>
        <translation>Sie stehen nicht in der Autorenliste. Falls doch, aber unter anderem Namen, ergänzen Sie ihn im Kopfbereich unter „Weitere Autorennamen“.</translation>
    </message>
    <message>
        <source>It seems to be a duplicate of “%1”.</source>
        <translation>Dies scheint eine Dublette von „%1“ zu sein.</translation>
    </message>
    <message>
        <source>It seems to be a duplicate: the preprint of “%1”.</source>
        <translation>Dies scheint eine Dublette zu sein: das Preprint zu „%1“.</translation>
    </message>
    <message>
        <source>The venue “%1” is spelled “%2” elsewhere.</source>
        <translation>„%1“ im Feld „Erschienen in“ wird anderswo „%2“ geschrieben.</translation>
    </message>
    <message>
        <source>“%1” ends before it starts.</source>
        <translation>Bei „%1“ liegt das Ende vor dem Beginn.</translation>
    </message>
    <message>
        <source>“%1” does not look like an e-mail address.</source>
        <translation>„%1“ sieht nicht wie eine E-Mail-Adresse aus.</translation>
    </message>
    <message>
        <source>“%1” is no valid ORCID iD: a digit is missing or wrong.</source>
        <translation>„%1“ ist keine gültige ORCID iD: Eine Ziffer fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>“%1” is no DOI, which looks like 10.5555/12345678.</source>
        <translation>„%1“ ist kein DOI; ein DOI sieht aus wie 10.5555/12345678.</translation>
    </message>
    <message>
        <source>the kind “%1” is unknown; this is read as a custom entry</source>
        <translation>die Art „%1“ ist unbekannt; der Eintrag wird als Freitexteintrag gelesen</translation>
    </message>
    <message>
        <source>the entry names no kind; it is read as a custom entry</source>
        <translation>der Eintrag nennt keine Art; er wird als Freitexteintrag gelesen</translation>
    </message>
    <message>
        <source>the nesting is too deep: the limit is %1 levels</source>
        <translation>die Verschachtelung ist zu tief: Die Grenze liegt bei %1 Ebenen</translation>
    </message>
    <message>
        <source>the key “%1” is repeated; its value on line %2 is ignored</source>
        <translation>der Schlüssel „%1“ kommt mehrfach vor; sein Wert in Zeile %2 wird ignoriert</translation>
    </message>
    <message>
        <source>a comma or a closing brace is missing</source>
        <translation>ein Komma oder eine schließende geschweifte Klammer fehlt</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing</source>
        <translation>ein Komma oder eine schließende eckige Klammer fehlt</translation>
    </message>
    <message>
        <source>nothing follows the last comma</source>
        <translation>nach dem letzten Komma folgt nichts</translation>
    </message>
    <message>
        <source>a colon is missing after the key</source>
        <translation>nach dem Schlüssel fehlt ein Doppelpunkt</translation>
    </message>
    <message>
        <source>more text follows the end of the data</source>
        <translation>nach dem Ende der Daten folgt weiterer Text</translation>
    </message>
    <message>
        <source>the file ends before its JSON does; it may be truncated</source>
        <translation>die Datei endet mitten im JSON; vielleicht ist sie abgeschnitten</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>this object</source>
        <translation>dieses Objekt</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>der Text „%1“</translation>
    </message>
    <message>
        <source>the value %1</source>
        <translation>der Wert %1</translation>
    </message>
    <message>
        <source>the key “%1” is unknown, so its value is not used</source>
        <translation>der Schlüssel „%1“ ist unbekannt; sein Wert wird nicht verwendet</translation>
    </message>
    <message>
        <source>%1 does not fit here, so it is not used</source>
        <translation>%1 passt hier nicht und wird nicht verwendet</translation>
    </message>
    <message>
        <source>the format is not “cursus”</source>
        <translation>das Format ist nicht „cursus“</translation>
    </message>
    <message>
        <source>the file is in format version %1, and this Cursus reads up to version %2; open it with a newer Cursus</source>
        <translation>die Datei hat die Formatversion %1, dieses Cursus liest nur bis Version %2; öffnen Sie sie mit einem neueren Cursus</translation>
    </message>
    <message>
        <source>this must be an object, in braces</source>
        <translation>hier muss ein Objekt in geschweiften Klammern stehen</translation>
    </message>
    <message>
        <source>this must be a list, in square brackets</source>
        <translation>hier muss eine Liste in eckigen Klammern stehen</translation>
    </message>
    <message>
        <source>there are too many entries: the limit is %1 in a profile</source>
        <translation>es gibt zu viele Einträge: Die Grenze liegt bei %1 pro Profil</translation>
    </message>
    <message>
        <source>a text is too long: the limit is %1 MiB</source>
        <translation>ein Text ist zu lang: Die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Organization</source>
        <translation>Organisation</translation>
    </message>
    <message>
        <source>Northfield Lab</source>
        <translation>Nordfeld-Institut</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Institution</translation>
    </message>
    <message>
        <source>Northfield University</source>
        <translation>Universität Nordfeld</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Abteilung</translation>
    </message>
    <message>
        <source>Department, faculty or team</source>
        <translation>Institut, Fakultät oder Arbeitsgruppe</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Journal, society or committee</source>
        <translation>Zeitschrift, Fachgesellschaft oder Gremium</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Bergen, Norway</source>
        <translation>Bergen, Norwegen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>May 2025</source>
        <translation>Mai 2025</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Sep 2021 – present</source>
        <translation>Sept. 2021 – heute</translation>
    </message>
    <message>
        <source>Advisors</source>
        <translation>Betreut von</translation>
    </message>
    <message>
        <source>Teo Marn, Uma Pell</source>
        <translation>Teo Marn, Uma Pell</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>125,000</source>
        <translation>125 000</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Python, C++, Remote sensing</source>
        <translation>Python, C++, Fernerkundung</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Paragraphs or bullets</source>
        <translation>Absätze oder Stichpunkte</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontaktdaten</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Own fields</source>
        <translation>Eigene Felder</translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation>Private Notizen</translation>
    </message>
    <message>
        <source>Never printed</source>
        <translation>Wird nie gedruckt</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>For sorting entries into sections</source>
        <translation>Zum Verteilen der Einträge auf Abschnitte</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>selected, industry</source>
        <translation>Auswahl, Industrie</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>News item</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Aktuelles</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Ice-sheet dynamics</source>
        <translation>Eisschilddynamik</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Interesse</translation>
    </message>
    <message>
        <source>Interests</source>
        <translation>Interessen</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>PhD</source>
        <translation>Promotion</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Fach</translation>
    </message>
    <message>
        <source>Geophysics</source>
        <translation>Geophysik</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>With distinction</source>
        <translation>Mit Auszeichnung</translation>
    </message>
    <message>
        <source>Thesis</source>
        <translation>Abschlussarbeit</translation>
    </message>
    <message>
        <source>Title of the thesis</source>
        <translation>Titel der Arbeit</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Kurse</translation>
    </message>
    <message>
        <source>Fluid dynamics, Inverse problems</source>
        <translation>Strömungsmechanik, Inverse Probleme</translation>
    </message>
    <message>
        <source>Education</source>
        <translation>Ausbildung</translation>
    </message>
    <message>
        <source>Postdoctoral researcher</source>
        <translation>Postdoc</translation>
    </message>
    <message>
        <source>About the organization</source>
        <translation>Zur Organisation</translation>
    </message>
    <message>
        <source>A few words on what it does</source>
        <translation>Ein paar Worte zu ihrer Tätigkeit</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Berufserfahrung</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Autoren</translation>
    </message>
    <message>
        <source>Ila Voss*, Teo Marn*, Uma Pell</source>
        <translation>Ila Voss*, Teo Marn*, Uma Pell</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Journal article</source>
        <translation>Zeitschriftenaufsatz</translation>
    </message>
    <message>
        <source>Conference paper</source>
        <translation>Konferenzbeitrag</translation>
    </message>
    <message>
        <source>Workshop paper</source>
        <translation>Workshopbeitrag</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Poster</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Edited volume</source>
        <translation>Sammelband</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Buchkapitel</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rezension</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Preprint</source>
        <translation>Preprint</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Erschienen in</translation>
    </message>
    <message>
        <source>Journal, conference or book</source>
        <translation>Zeitschrift, Konferenz oder Buch</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>In press</source>
        <translation>Im Druck</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Under review</source>
        <translation>In Begutachtung</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Eingereicht</translation>
    </message>
    <message>
        <source>In preparation</source>
        <translation>In Vorbereitung</translation>
    </message>
    <message>
        <source>DOI</source>
        <translation>DOI</translation>
    </message>
    <message>
        <source>Short venue</source>
        <translation>Erschienen in (kurz)</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Heft</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>Herausgeber</translation>
    </message>
    <message>
        <source>Translators</source>
        <translation>Übersetzt von</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Verlag</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Auflage</translation>
    </message>
    <message>
        <source>ISBN</source>
        <translation>ISBN</translation>
    </message>
    <message>
        <source>arXiv</source>
        <translation>arXiv</translation>
    </message>
    <message>
        <source>PMID</source>
        <translation>PMID</translation>
    </message>
    <message>
        <source>Peer reviewed</source>
        <translation>Mit Peer-Review</translation>
    </message>
    <message>
        <source>Distinction</source>
        <translation>Auszeichnung</translation>
    </message>
    <message>
        <source>Best Paper</source>
        <translation>Best Paper Award</translation>
    </message>
    <message>
        <source>Work reviewed or translated</source>
        <translation>Rezensiertes/übersetztes Werk</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Printed after the reference</source>
        <translation>Steht hinter der Literaturangabe</translation>
    </message>
    <message>
        <source>Other CSL variables</source>
        <translation>Weitere CSL-Variablen</translation>
    </message>
    <message>
        <source>Publication</source>
        <translation>Publikation</translation>
    </message>
    <message>
        <source>Publications</source>
        <translation>Publikationen</translation>
    </message>
    <message>
        <source>Funder</source>
        <translation>Förderer</translation>
    </message>
    <message>
        <source>Polar Research Council</source>
        <translation>Stiftung für Polarforschung</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Principal investigator</source>
        <translation>Projektleitung</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Beantragt</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Not funded</source>
        <translation>Nicht gefördert</translation>
    </message>
    <message>
        <source>Own share</source>
        <translation>Eigenanteil</translation>
    </message>
    <message>
        <source>Co-investigators</source>
        <translation>Mitantragstellende</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Förderung</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>Drittmittel</translation>
    </message>
    <message>
        <source>Awarded by</source>
        <translation>Verliehen von</translation>
    </message>
    <message>
        <source>Glaciological Union</source>
        <translation>Glaziologische Vereinigung</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>Auszeichnung</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Auszeichnungen</translation>
    </message>
    <message>
        <source>Keynote</source>
        <translation>Hauptvortrag</translation>
    </message>
    <message>
        <source>Invited talk</source>
        <translation>Eingeladener Vortrag</translation>
    </message>
    <message>
        <source>Contributed talk</source>
        <translation>Vortrag</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Veranstaltung</translation>
    </message>
    <message>
        <source>Conference or seminar</source>
        <translation>Konferenz oder Kolloquium</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Vortragende</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Vortrag</translation>
    </message>
    <message>
        <source>Talks</source>
        <translation>Vorträge</translation>
    </message>
    <message>
        <source>Course code</source>
        <translation>Kursnummer</translation>
    </message>
    <message>
        <source>Instructor</source>
        <translation>Dozentin</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Undergraduate</source>
        <translation>Bachelor</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Semester</translation>
    </message>
    <message>
        <source>Fall 2023; Fall 2024</source>
        <translation>Winter 2023; Winter 2024</translation>
    </message>
    <message>
        <source>Enrolment</source>
        <translation>Teilnehmende</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluation</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Lehrveranstaltung</translation>
    </message>
    <message>
        <source>Teaching</source>
        <translation>Lehre</translation>
    </message>
    <message>
        <source>Main advisor</source>
        <translation>Erstbetreuung</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Verbleib</translation>
    </message>
    <message>
        <source>Now a postdoc at Northfield Lab</source>
        <translation>Jetzt Postdoc am Nordfeld-Institut</translation>
    </message>
    <message>
        <source>Advisee</source>
        <translation>Betreute Person</translation>
    </message>
    <message>
        <source>Advising</source>
        <translation>Betreuung</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Lab, company or course</source>
        <translation>Labor, Unternehmen oder Kurs</translation>
    </message>
    <message>
        <source>Maintainer</source>
        <translation>Maintainer</translation>
    </message>
    <message>
        <source>A trial’s registry id</source>
        <translation>Registernummer einer Studie</translation>
    </message>
    <message>
        <source>Best Poster finalist</source>
        <translation>Nominiert für den Posterpreis</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>Inventors</source>
        <translation>Erfinder</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Patentamt</translation>
    </message>
    <message>
        <source>European Patent Office</source>
        <translation>Europäisches Patentamt</translation>
    </message>
    <message>
        <source>Granted</source>
        <translation>Erteilt</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Erloschen</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Angemeldet</translation>
    </message>
    <message>
        <source>Patent</source>
        <translation>Patent</translation>
    </message>
    <message>
        <source>Patents</source>
        <translation>Patente</translation>
    </message>
    <message>
        <source>Associate editor</source>
        <translation>Mitherausgeberin</translation>
    </message>
    <message>
        <source>Editorial</source>
        <translation>Herausgeberschaft</translation>
    </message>
    <message>
        <source>Committee</source>
        <translation>Gremium</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Gutachten</translation>
    </message>
    <message>
        <source>Institutional</source>
        <translation>Selbstverwaltung</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Outreach</source>
        <translation>Öffentlichkeitsarbeit</translation>
    </message>
    <message>
        <source>Volunteer</source>
        <translation>Ehrenamt</translation>
    </message>
    <message>
        <source>Editors you work with</source>
        <translation>Ihre Mitherausgeber</translation>
    </message>
    <message>
        <source>For the list of collaborators; never printed</source>
        <translation>Für die Liste der Kooperationspartner; wird nie gedruckt</translation>
    </message>
    <message>
        <source>Service role</source>
        <translation>Amt</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Ämter und Engagement</translation>
    </message>
    <message>
        <source>Fellow</source>
        <translation>Fellow</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Mitgliedschaft</translation>
    </message>
    <message>
        <source>Memberships</source>
        <translation>Mitgliedschaften</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Zulassung</translation>
    </message>
    <message>
        <source>Board certification</source>
        <translation>Facharztanerkennung</translation>
    </message>
    <message>
        <source>Issued by</source>
        <translation>Ausgestellt von</translation>
    </message>
    <message>
        <source>Jurisdiction</source>
        <translation>Geltungsbereich</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Zertifikate</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Programming</source>
        <translation>Programmierung</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Sehr gut</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Kenntnis</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Kenntnisse</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>Fließend</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Custom entry</source>
        <translation>Freitexteintrag</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Professor</source>
        <translation>Professorin</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>Your name, as it should print</source>
        <translation>Ihr Name, wie er gedruckt werden soll</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Akad. Titel</translation>
    </message>
    <message>
        <source>Prof. Dr.</source>
        <translation>Prof. Dr.</translation>
    </message>
    <message>
        <source>Post-nominals</source>
        <translation>Nachgestellte Titel</translation>
    </message>
    <message>
        <source>PhD, FRS</source>
        <translation>M.Sc., MBA</translation>
    </message>
    <message>
        <source>Other names in print</source>
        <translation>Weitere Autorennamen</translation>
    </message>
    <message>
        <source>Ila Voss-Renn</source>
        <translation>Ila Voss-Renn</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>Titelzeile</translation>
    </message>
    <message>
        <source>PhD student in Geophysics</source>
        <translation>Doktorandin der Geophysik</translation>
    </message>
    <message>
        <source>Affiliations</source>
        <translation>Affiliationen</translation>
    </message>
    <message>
        <source>Department and university, one a line</source>
        <translation>Institut und Hochschule, je eine Zeile</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Kurzprofil</translation>
    </message>
    <message>
        <source>A few sentences on your work</source>
        <translation>Ein paar Sätze zu Ihrer Arbeit</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Verfügbarkeit</translation>
    </message>
    <message>
        <source>Open to internships in summer 2027</source>
        <translation>Offen für Praktika im Sommer 2027</translation>
    </message>
    <message>
        <source>Personal details</source>
        <translation>Persönliche Daten</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfbereich</translation>
    </message>
    <message>
        <source>Other spellings</source>
        <translation>Andere Schreibweisen</translation>
    </message>
    <message>
        <source>Affiliation</source>
        <translation>Affiliation</translation>
    </message>
    <message>
        <source>My student</source>
        <translation>Von mir betreut</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Kollege/Kollegin</translation>
    </message>
    <message>
        <source>this is not a text file: it has binary data at byte %1</source>
        <translation>dies ist keine Textdatei: Bei Byte %1 stehen Binärdaten</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>„%1“ bearbeiten</translation>
    </message>
    <message>
        <source>Translate %1</source>
        <translation>„%1“ übersetzen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Entries</source>
        <translation>
            <numerusform>%n Eintrag löschen</numerusform>
            <numerusform>%n Einträge löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge Preprint</source>
        <translation>Preprint zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n Entries</source>
        <translation>
            <numerusform>%n Eintrag wiederherstellen</numerusform>
            <numerusform>%n Einträge wiederherstellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Version</source>
        <translation>Version wiederherstellen</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n Entries as Peer Reviewed</source>
        <translation>
            <numerusform>Peer-Review bei %n Eintrag vermerken</numerusform>
            <numerusform>Peer-Review bei %n Einträgen vermerken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tag %n Entries</source>
        <translation>
            <numerusform>Tags für %n Eintrag vergeben</numerusform>
            <numerusform>Tags für %n Einträge vergeben</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Kind to %1</source>
        <translation>Art in „%1“ ändern</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Entries</source>
        <translation>
            <numerusform>%n Eintrag verschieben</numerusform>
            <numerusform>%n Einträge verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the academic year %1</source>
        <translation>Erkannt als akademisches Jahr %1</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Erkannt als %1</translation>
    </message>
    <message numerus="yes">
        <source>Read as %n names: %1</source>
        <translation>
            <numerusform>%n Name erkannt: %1</numerusform>
            <numerusform>%n Namen erkannt: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Bring Back Dismissed</source>
        <translation>Ignorierte zurückholen</translation>
    </message>
    <message>
        <source>Note Affiliation</source>
        <translation>Affiliation eintragen</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Personen zusammenführen</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>(ohne)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>custom entries</source>
        <translation>Freitexteinträge</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>peer-reviewed %1</source>
        <translation>%1 mit Peer-Review</translation>
    </message>
    <message>
        <source>%1 of this year</source>
        <translation>%1 aus diesem Jahr</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the last %n years</source>
        <translation>
            <numerusform>%1 aus %n Jahr</numerusform>
            <numerusform>%1 aus den letzten %n Jahren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 seit %2</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 where I am first author</source>
        <translation>%1, mit Erstautorschaft</translation>
    </message>
    <message>
        <source>%1 where I am last author</source>
        <translation>%1, mit Letztautorschaft</translation>
    </message>
    <message>
        <source>%1 where I am first or last author</source>
        <translation>%1, mit Erst- oder Letztautorschaft</translation>
    </message>
    <message>
        <source>%1 where I am the only author</source>
        <translation>%1, mit Alleinautorschaft</translation>
    </message>
    <message>
        <source>%1: the newest %2</source>
        <translation>%1: die neuesten %2</translation>
    </message>
    <message>
        <source>%1: the oldest %2</source>
        <translation>%1: die ältesten %2</translation>
    </message>
    <message>
        <source>%1: the first %2</source>
        <translation>%1: die ersten %2</translation>
    </message>
    <message>
        <source>A heading, with no entries of its own</source>
        <translation>Eine Überschrift ohne eigene Einträge</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of the window’s language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>%1 picked by hand</source>
        <translation>%1, von Hand ausgewählt</translation>
    </message>
    <message>
        <source>without a status</source>
        <translation>ohne Status</translation>
    </message>
    <message>
        <source>%1 that are %2</source>
        <translation>%1, sofern %2</translation>
    </message>
    <message>
        <source>%1, in the category %2</source>
        <translation>%1, in der Kategorie %2</translation>
    </message>
    <message>
        <source>%1, tagged %2</source>
        <translation>%1, getaggt mit %2</translation>
    </message>
    <message>
        <source>Not marked as peer reviewed</source>
        <translation>Kein Peer-Review vermerkt</translation>
    </message>
    <message>
        <source>Outside the section’s years</source>
        <translation>Nicht im Zeitraum des Abschnitts</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>Abgewählt</translation>
    </message>
    <message>
        <source>Its section is hidden</source>
        <translation>Abschnitt ist ausgeblendet</translation>
    </message>
    <message>
        <source>No section for it</source>
        <translation>Kein passender Abschnitt</translation>
    </message>
    <message>
        <source>Not picked</source>
        <translation>Nicht ausgewählt</translation>
    </message>
    <message>
        <source>Add Section</source>
        <translation>Abschnitt hinzufügen</translation>
    </message>
    <message>
        <source>Add Subsection</source>
        <translation>Unterabschnitt hinzufügen</translation>
    </message>
    <message>
        <source>Add Heading</source>
        <translation>Überschrift hinzufügen</translation>
    </message>
    <message>
        <source>Move Section</source>
        <translation>Abschnitt verschieben</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>Abschnitt entfernen</translation>
    </message>
    <message>
        <source>Rename Section</source>
        <translation>Abschnitt umbenennen</translation>
    </message>
    <message>
        <source>Hide Section</source>
        <translation>Abschnitt ausblenden</translation>
    </message>
    <message>
        <source>Show Section</source>
        <translation>Abschnitt einblenden</translation>
    </message>
    <message numerus="yes">
        <source>Show %n Entries</source>
        <translation>
            <numerusform>%n Eintrag einblenden</numerusform>
            <numerusform>%n Einträge einblenden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide %n Entries</source>
        <translation>
            <numerusform>%n Eintrag ausblenden</numerusform>
            <numerusform>%n Einträge ausblenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Bullet</source>
        <translation>Stichpunkt einblenden</translation>
    </message>
    <message>
        <source>Hide Bullet</source>
        <translation>Stichpunkt ausblenden</translation>
    </message>
    <message>
        <source>Keep Bullet to This CV</source>
        <translation>Stichpunkt auf diesen Lebenslauf beschränken</translation>
    </message>
    <message>
        <source>Share Bullet</source>
        <translation>Stichpunkt für alle Lebensläufe freigeben</translation>
    </message>
    <message>
        <source>Change Signature</source>
        <translation>Unterschrift ändern</translation>
    </message>
    <message>
        <source>the record has neither a title nor a PMID, and is left out</source>
        <translation>der Datensatz hat weder Titel noch PMID und wird ausgelassen</translation>
    </message>
    <message>
        <source>the bibliography has no entries</source>
        <translation>die Bibliografie hat keine Einträge</translation>
    </message>
    <message>
        <source>the record has neither a title nor an author, and is left out</source>
        <translation>der Datensatz hat weder Titel noch Autor und wird ausgelassen</translation>
    </message>
    <message>
        <source>the entry “%1” refers to “%2”, which is not in the file</source>
        <translation>der Eintrag „%1“ verweist auf den Eintrag „%2“, der in der Datei fehlt</translation>
    </message>
    <message>
        <source>the entries “%1” and “%2” refer to each other, in a cycle</source>
        <translation>die Einträge „%1“ und „%2“ verweisen zyklisch aufeinander</translation>
    </message>
    <message>
        <source>the cross-references expand too far: the limit is %1 MiB for a file</source>
        <translation>die Querverweise ergeben zu viel Text: Die Grenze liegt bei %1 MiB pro Datei</translation>
    </message>
    <message>
        <source>this entry is left out: %1</source>
        <translation>dieser Eintrag wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>its opening brace is missing</source>
        <translation>seine öffnende geschweifte Klammer fehlt</translation>
    </message>
    <message>
        <source>a closing brace is missing</source>
        <translation>eine schließende geschweifte Klammer fehlt</translation>
    </message>
    <message>
        <source>a field such as “title = {…}” is expected on line %1</source>
        <translation>in Zeile %1 wird ein Feld wie „title = {…}“ erwartet</translation>
    </message>
    <message>
        <source>the @strings expand too far: the limit is %1 MiB for a file</source>
        <translation>die @strings ergeben zu viel Text: Die Grenze liegt bei %1 MiB pro Datei</translation>
    </message>
    <message>
        <source>no @string defines “%1”, so it is read as text</source>
        <translation>„%1“ ist durch kein @string definiert und wird als Text gelesen</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing</source>
        <translation>ein schließendes Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>this is from Reactive Resume 3. Import it into a newer Reactive Resume, and export it from there</source>
        <translation>dies stammt aus Reactive Resume 3. Importieren Sie es in ein neueres Reactive Resume und exportieren Sie es von dort</translation>
    </message>
    <message>
        <source>the key “cv” holds neither a name nor sections</source>
        <translation>der Schlüssel „cv“ enthält weder einen Namen noch Abschnitte</translation>
    </message>
    <message>
        <source>the bundle’s profile.json is not a Cursus profile</source>
        <translation>die profile.json des Pakets ist kein Cursus-Profil</translation>
    </message>
    <message>
        <source>this archive is not a Cursus bundle: it has no profile.json</source>
        <translation>dieses Archiv ist kein Cursus-Paket: Es enthält keine profile.json</translation>
    </message>
    <message>
        <source>JSON Resume has no list for these, so other tools will ignore them: %1</source>
        <translation>JSON Resume hat hierfür keine Liste, andere Programme werden es daher ignorieren: %1</translation>
    </message>
    <message>
        <source>JSON Resume cannot hold these in full, so they are under extra keys that other tools ignore: %1</source>
        <translation>JSON Resume kann Folgendes nicht ganz abbilden; es steht unter Zusatzschlüsseln, die andere Programme ignorieren: %1</translation>
    </message>
    <message>
        <source>JSON Resume has no bold, italics, links in text or nested bullets; the text is written plain</source>
        <translation>JSON Resume kennt weder Fett- und Kursivschrift noch Links im Text oder Unterpunkte; der Text wird unformatiert geschrieben</translation>
    </message>
    <message>
        <source>JSON Resume has no place for a section’s introduction, so it is left out</source>
        <translation>JSON Resume hat keinen Platz für die Einleitung eines Abschnitts; sie wird weggelassen</translation>
    </message>
    <message>
        <source>this LinkedIn export holds nothing to import</source>
        <translation>dieser LinkedIn-Export enthält nichts zum Importieren</translation>
    </message>
    <message>
        <source>the folder has too many files: the limit is %1</source>
        <translation>der Ordner enthält zu viele Dateien: Die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the folder holds too much: the limit is %1 MiB</source>
        <translation>der Ordner ist zu groß: Die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>this ORCID record holds nothing to import</source>
        <translation>dieser ORCID-Datensatz enthält nichts zum Importieren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>Own field</source>
        <translation>Eigenes Feld</translation>
    </message>
    <message>
        <source>Keep, but do not print</source>
        <translation>Behalten, aber nicht drucken</translation>
    </message>
    <message>
        <source>“%1” is not a date, so it is kept as text</source>
        <translation>„%1“ ist kein Datum und wird als Text übernommen</translation>
    </message>
    <message>
        <source>this row has more cells than the header, so some may be in the wrong column</source>
        <translation>diese Zeile hat mehr Zellen als die Kopfzeile; manche stehen vielleicht in der falschen Spalte</translation>
    </message>
    <message>
        <source>this row is a total, and is left out: %1</source>
        <translation>diese Zeile ist eine Summe und wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>the spreadsheet has no rows under its header</source>
        <translation>die Tabelle hat unter der Kopfzeile keine Zeilen</translation>
    </message>
    <message>
        <source>the table has too many columns: the limit is %1</source>
        <translation>die Tabelle hat zu viele Spalten: Die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>the document has no text</source>
        <translation>das Dokument enthält keinen Text</translation>
    </message>
    <message>
        <source>the entities expand to too much: the limit is %1 MiB</source>
        <translation>die Entitäten ergeben zu viel Text: Die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>dies ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>the aliases expand to too much: the limit is %1 MiB</source>
        <translation>die Aliasse ergeben zu viel Text: Die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>dies ist kein gültiges YAML: %1</translation>
    </message>
    <message>
        <source>the archive is damaged or truncated</source>
        <translation>das Archiv ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the archive holds a link or a path that leads out of it</source>
        <translation>das Archiv enthält einen Link oder einen Pfad, der aus ihm hinausführt</translation>
    </message>
    <message>
        <source>the archive unpacks to too much: the limit is %1 MiB</source>
        <translation>das Archiv ist entpackt zu groß: Die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>the archive lacks this file</source>
        <translation>diese Datei fehlt im Archiv</translation>
    </message>
    <message>
        <source>Split Entry</source>
        <translation>Eintrag teilen</translation>
    </message>
    <message>
        <source>Join Entries</source>
        <translation>Einträge verbinden</translation>
    </message>
    <message>
        <source>&amp;Reports</source>
        <translation>Be&amp;richte</translation>
    </message>
    <message>
        <source>&amp;Activity Between Two Dates…</source>
        <translation>&amp;Tätigkeitsbericht für einen Zeitraum…</translation>
    </message>
    <message>
        <source>&amp;Collaborators for NSF…</source>
        <translation>&amp;Kooperationspartner für die NSF…</translation>
    </message>
    <message>
        <source>&amp;Biosketch Worksheet for NSF and NIH…</source>
        <translation>&amp;Biosketch-Arbeitsblatt für NSF und NIH…</translation>
    </message>
    <message>
        <source>About Cursus</source>
        <translation>Über Cursus</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>The newest good backup is from %1.</source>
        <translation>Neueste intakte Sicherung: %1.</translation>
    </message>
    <message>
        <source>There is no good backup of it.</source>
        <translation>Es gibt keine intakte Sicherung davon.</translation>
    </message>
    <message>
        <source>The library could not be replaced.</source>
        <translation>Die Bibliothek konnte nicht ersetzt werden.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Cursus library.</source>
        <translation>%1 ist beschädigt oder keine Cursus-Bibliothek.</translation>
    </message>
    <message>
        <source>&amp;Restore the Backup</source>
        <translation>&amp;Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Start an &amp;Empty Library</source>
        <translation>&amp;Leere Bibliothek anlegen</translation>
    </message>
    <message>
        <source>The library could not be opened, and is left as it is.</source>
        <translation>Die Bibliothek konnte nicht geöffnet werden und bleibt unverändert.</translation>
    </message>
    <message>
        <source>the picture is too large: the limit is %1 megapixels</source>
        <translation>das Bild ist zu groß: Die Grenze liegt bei %1 Megapixeln</translation>
    </message>
    <message>
        <source>the picture is damaged, or in a format that Cursus cannot read</source>
        <translation>das Bild ist beschädigt oder hat ein Format, das Cursus nicht lesen kann</translation>
    </message>
    <message>
        <source>the theme’s value must be from %1 to %2</source>
        <translation>der Wert in der Vorlage muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>there is no theme “%1”; the themes are: %2</source>
        <translation>es gibt keine Vorlage „%1“; zur Wahl stehen: %2</translation>
    </message>
    <message>
        <source>no installed font has these characters, so they print as boxes: %1</source>
        <translation>keine installierte Schrift enthält diese Zeichen, daher werden sie als Kästchen gedruckt: %1</translation>
    </message>
    <message>
        <source>the answer holds no bibliographic record</source>
        <translation>die Antwort enthält keinen bibliografischen Datensatz</translation>
    </message>
    <message>
        <source>there is no display for the window; “cursus --help” lists the commands that need none</source>
        <translation>es gibt kein Display für das Fenster; „cursus --help“ nennt die Befehle, die keines brauchen</translation>
    </message>
    <message>
        <source>the PDF could not be finished: %1</source>
        <translation>das PDF konnte nicht fertiggestellt werden: %1</translation>
    </message>
    <message>
        <source>the CV has none of the pages that were chosen</source>
        <translation>der Lebenslauf hat keine der gewählten Seiten</translation>
    </message>
    <message>
        <source>the printer did not accept the job</source>
        <translation>der Drucker hat den Auftrag nicht angenommen</translation>
    </message>
    <message>
        <source>the printer stopped during the job</source>
        <translation>der Drucker hat den Auftrag abgebrochen</translation>
    </message>
    <message>
        <source>the backup cannot be written</source>
        <translation>die Sicherung kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>the damaged library cannot be moved aside</source>
        <translation>die beschädigte Bibliothek kann nicht umbenannt werden</translation>
    </message>
    <message>
        <source>the backup cannot be copied</source>
        <translation>die Sicherung kann nicht kopiert werden</translation>
    </message>
    <message>
        <source>the library is damaged</source>
        <translation>die Bibliothek ist beschädigt</translation>
    </message>
    <message>
        <source>this file is not a Cursus library, or it is damaged</source>
        <translation>diese Datei ist keine Cursus-Bibliothek oder ist beschädigt</translation>
    </message>
    <message>
        <source>the library is read-only, or has been moved</source>
        <translation>die Bibliothek ist schreibgeschützt oder wurde verschoben</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the library or its folder cannot be opened</source>
        <translation>die Bibliothek oder ihr Ordner kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>this is a folder, not a library file</source>
        <translation>dies ist ein Ordner, keine Bibliotheksdatei</translation>
    </message>
    <message>
        <source>the library or its folder is gone</source>
        <translation>die Bibliothek oder ihr Ordner ist nicht mehr vorhanden</translation>
    </message>
    <message>
        <source>the library’s folder cannot be created</source>
        <translation>der Ordner der Bibliothek kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>My CV</source>
        <translation>Mein Lebenslauf</translation>
    </message>
    <message>
        <source>this is another program’s database, not a Cursus library</source>
        <translation>dies ist die Datenbank eines anderen Programms, keine Cursus-Bibliothek</translation>
    </message>
    <message>
        <source>the library is in format version %1, and this Cursus reads up to version %2; open it with a newer Cursus</source>
        <translation>die Bibliothek hat die Formatversion %1, dieses Cursus liest nur bis Version %2; öffnen Sie sie mit einem neueren Cursus</translation>
    </message>
    <message>
        <source>the profile is no longer in the library</source>
        <translation>das Profil ist nicht mehr in der Bibliothek</translation>
    </message>
    <message>
        <source>No installed font has these characters, so they print as boxes: %1</source>
        <translation>Keine installierte Schrift enthält diese Zeichen, daher werden sie als Kästchen gedruckt: %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation>die Datei ist zu groß: Die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es handelt sich um einen Ordner</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>ihr Ordner existiert nicht</translation>
    </message>
    <message>
        <source>this CV has no publications</source>
        <translation>dieser Lebenslauf enthält keine Publikationen</translation>
    </message>
    <message>
        <source>Cursus JSON</source>
        <translation>Cursus-JSON</translation>
    </message>
    <message>
        <source>Cursus bundle</source>
        <translation>Cursus-Paket</translation>
    </message>
    <message>
        <source>LinkedIn export</source>
        <translation>LinkedIn-Export</translation>
    </message>
    <message>
        <source>JSON Resume</source>
        <translation>JSON Resume</translation>
    </message>
    <message>
        <source>a spreadsheet as CSV</source>
        <translation>Tabelle als CSV</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Word</translation>
    </message>
    <message>
        <source>Cursus JSON (whole profile)</source>
        <translation>Cursus-JSON (ganzes Profil)</translation>
    </message>
    <message>
        <source>Cursus bundle (whole profile)</source>
        <translation>Cursus-Paket (ganzes Profil)</translation>
    </message>
    <message>
        <source>BibTeX (publications)</source>
        <translation>BibTeX (Publikationen)</translation>
    </message>
    <message>
        <source>CSL-JSON (publications)</source>
        <translation>CSL-JSON (Publikationen)</translation>
    </message>
    <message>
        <source>“%1” has too many authors: the limit is %2</source>
        <translation>„%1“ hat zu viele Autoren: Die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>this is not a Cursus theme</source>
        <translation>dies ist keine Cursus-Vorlage</translation>
    </message>
    <message>
        <source>the theme is from a newer Cursus</source>
        <translation>die Vorlage stammt aus einem neueren Cursus</translation>
    </message>
    <message>
        <source>Academic CV</source>
        <translation>Akademischer Lebenslauf</translation>
    </message>
    <message>
        <source>The whole career, with publications by type and the totals of grants.</source>
        <translation>Der ganze Werdegang, mit Publikationen nach Typ und Drittmittelsummen.</translation>
    </message>
    <message>
        <source>Short CV</source>
        <translation>Kurzlebenslauf</translation>
    </message>
    <message>
        <source>Two pages for a grant: posts, degrees and up to ten publications.</source>
        <translation>Zwei Seiten für einen Antrag: Stellen, Abschlüsse und bis zu zehn Publikationen.</translation>
    </message>
    <message>
        <source>Résumé</source>
        <translation>Bewerbungslebenslauf</translation>
    </message>
    <message>
        <source>One page for industry, with experience and skills first.</source>
        <translation>Eine Seite für die Wirtschaft, Berufserfahrung und Kenntnisse zuerst.</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Homepage</translation>
    </message>
    <message>
        <source>A web page with news and projects, without phone and address.</source>
        <translation>Eine Webseite mit Aktuellem und Projekten, ohne Telefon und Anschrift.</translation>
    </message>
    <message>
        <source>Promotion dossier</source>
        <translation>Tenure-Dossier</translation>
    </message>
    <message>
        <source>Research, teaching and service under numbered headings.</source>
        <translation>Forschung, Lehre und Ämter unter nummerierten Überschriften.</translation>
    </message>
    <message>
        <source>Publication list</source>
        <translation>Publikationsliste</translation>
    </message>
    <message>
        <source>Every publication, by type and numbered.</source>
        <translation>Alle Publikationen, nach Typ geordnet und nummeriert.</translation>
    </message>
    <message>
        <source>Cursus reads: %1</source>
        <translation>Cursus liest: %1</translation>
    </message>
    <message>
        <source>this is a picture</source>
        <translation>dies ist ein Bild</translation>
    </message>
    <message>
        <source>this is Rich Text. Save it as .docx</source>
        <translation>dies ist Rich Text. Speichern Sie die Datei als .docx</translation>
    </message>
    <message>
        <source>this is a database; a Cursus library opens with --library</source>
        <translation>dies ist eine Datenbank; eine Cursus-Bibliothek öffnen Sie mit --library</translation>
    </message>
    <message>
        <source>Export it again as BibTeX or RIS</source>
        <translation>Exportieren Sie die Daten erneut als BibTeX oder RIS</translation>
    </message>
    <message>
        <source>this is Web of Science’s tagged text, not RIS. %1</source>
        <translation>dies ist das Tagged-Format von Web of Science, nicht RIS. %1</translation>
    </message>
    <message>
        <source>this is EndNote’s tagged text. %1</source>
        <translation>dies ist das Tagged-Format von EndNote. %1</translation>
    </message>
    <message>
        <source>this is RefWorks’ tagged text. %1</source>
        <translation>dies ist das Tagged-Format von RefWorks. %1</translation>
    </message>
    <message>
        <source>this is PubMed’s XML. Save the records in the format “PubMed” instead</source>
        <translation>dies ist XML von PubMed. Speichern Sie die Datensätze stattdessen im Format „PubMed“</translation>
    </message>
    <message>
        <source>this is a reference manager’s XML. %1</source>
        <translation>dies ist XML aus einer Literaturverwaltung. %1</translation>
    </message>
    <message>
        <source>this is a citation style. Add it under Design, or name it with --style</source>
        <translation>dies ist ein Zitierstil. Fügen Sie ihn unter „Design“ hinzu oder geben Sie ihn mit --style an</translation>
    </message>
    <message>
        <source>this is a bibliography that LaTeX has formatted. Import its .bib file instead</source>
        <translation>dies ist ein von LaTeX formatiertes Literaturverzeichnis. Importieren Sie stattdessen die zugehörige .bib-Datei</translation>
    </message>
    <message>
        <source>this XML is neither from ORCID nor a web page</source>
        <translation>dieses XML stammt nicht von ORCID und ist auch keine Webseite</translation>
    </message>
    <message>
        <source>this is a JSON Schema, which describes a format and holds no data</source>
        <translation>dies ist ein JSON Schema; es beschreibt ein Format und enthält keine Daten</translation>
    </message>
    <message>
        <source>this JSON is not a profile in a format that Cursus knows</source>
        <translation>dieses JSON ist kein Profil in einem Format, das Cursus kennt</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Granted</source>
        <comment>on this date</comment>
        <translation>Erteilt am</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of ability</comment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Separate People</source>
        <translation>Personen trennen</translation>
    </message>
    <message>
        <source>Cursus %1
One private record of your career, and every CV from it.

Your library is %2

Cursus is under the MIT licence. It uses Qt and KArchive under the GNU LGPL, and citation styles from the CSL project, https://citationstyles.org. The details have the licences.</source>
        <translation>Cursus %1
Ihr Werdegang, einmal privat erfasst – und daraus jeder Lebenslauf.

Ihre Bibliothek: %2

Cursus steht unter der MIT-Lizenz. Es verwendet Qt und KArchive unter der GNU LGPL sowie Zitierstile aus dem CSL-Projekt, https://citationstyles.org. Die Lizenzen finden Sie in den Details.</translation>
    </message>
    <message>
        <source>this format holds the whole profile, with hidden entries and private notes; for one CV, use --format jsonresume</source>
        <translation>dieses Format enthält das ganze Profil, mit ausgeblendeten Einträgen und privaten Notizen; für einen Lebenslauf verwenden Sie --format jsonresume</translation>
    </message>
    <message>
        <source>Its import was a guess. Look it over, then untick “Needs review”.</source>
        <translation>Der Import war unsicher. Prüfen Sie den Eintrag, und entfernen Sie dann das Häkchen bei „Zu prüfen“.</translation>
    </message>
    <message>
        <source>It has no authors.</source>
        <translation>Es sind keine Autoren angegeben.</translation>
    </message>
    <message>
        <source>Your name is missing.</source>
        <translation>Ihr Name fehlt.</translation>
    </message>
    <message>
        <source>a biosketch covers the whole career, whatever --from and --to say</source>
        <translation>ein Biosketch umfasst die ganze Laufbahn, unabhängig von --from und --to</translation>
    </message>
    <message>
        <source>this is written as CSV; name it .csv for a spreadsheet program to open it</source>
        <translation>dies wird als CSV geschrieben; mit der Endung .csv lässt es sich in einer Tabellenkalkulation öffnen</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>the CV that has every entry</comment>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Some words may be in the wrong field.</source>
        <translation>Manche Wörter stehen vielleicht im falschen Feld.</translation>
    </message>
    <message>
        <source>The import did not find: %1</source>
        <translation>Beim Import nicht gefunden: %1</translation>
    </message>
    <message>
        <source>Change Language</source>
        <translation>Sprache ändern</translation>
    </message>
    <message>
        <source>Discard the import and your corrections?</source>
        <translation>Den Import und Ihre Korrekturen verwerfen?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Principal investigators</source>
        <translation>Projektleitung</translation>
    </message>
    <message>
        <source>The section leaves out “%1”</source>
        <translation>Der Abschnitt lässt „%1“ aus</translation>
    </message>
    <message>
        <source>Pick Entries</source>
        <translation>Einträge auswählen</translation>
    </message>
    <message>
        <source>Forthcoming</source>
        <translation>Im Erscheinen</translation>
    </message>
    <message>
        <source>today’s backup was not made: %1</source>
        <translation>die heutige Sicherung wurde nicht angelegt: %1</translation>
    </message>
    <message>
        <source>“%1” could mean JSON Resume or a backup with your private notes. Add “--format jsonresume” for the first, or “--format json” for the second</source>
        <translation>„%1“ kann JSON Resume oder eine Sicherung mit Ihren privaten Notizen bedeuten. Geben Sie für das erste „--format jsonresume“ an, für das zweite „--format json“</translation>
    </message>
    <message>
        <source>; the header is changed</source>
        <translation>; der Kopfbereich ist geändert</translation>
    </message>
    <message>
        <source>“%2” was edited after this file was written; “%1” stays “%3”, in conflict with the file’s “%4”</source>
        <translation>„%2“ wurde bearbeitet, nachdem diese Datei geschrieben wurde; „%1“ bleibt „%3“, im Konflikt mit „%4“ aus der Datei</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n posts. This seems to be the main one; the window lets you choose another.</source>
        <translation>
            <numerusform>Sie haben %n Stelle. Dies scheint die Hauptstelle zu sein; im Fenster können Sie eine andere wählen.</numerusform>
            <numerusform>Sie haben %n Stellen. Dies scheint die Hauptstelle zu sein; im Fenster können Sie eine andere wählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Listed although Full hides it, because funders ask for every current post: %1.</source>
        <translation>Aufgeführt, obwohl Full sie ausblendet, weil Förderer nach jeder aktuellen Stelle fragen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier or undated posts that Full hides are not listed.</source>
        <translation>
            <numerusform>%n frühere oder undatierte Stelle, die Full ausblendet, ist nicht aufgeführt.</numerusform>
            <numerusform>%n frühere oder undatierte Stellen, die Full ausblendet, sind nicht aufgeführt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n degrees that Full hides are not listed.</source>
        <translation>
            <numerusform>%n Abschluss, den Full ausblendet, ist nicht aufgeführt.</numerusform>
            <numerusform>%n Abschlüsse, die Full ausblendet, sind nicht aufgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The record does not say that this was a doctorate</source>
        <translation>Der Eintrag sagt nicht, dass dies eine Promotion war</translation>
    </message>
    <message>
        <source>The translation is stale: its original has changed since.</source>
        <translation>Die Übersetzung ist veraltet: Ihr Original wurde seither geändert.</translation>
    </message>
    <message>
        <source>The CV “%1” is added.</source>
        <translation>Der Lebenslauf „%1“ wird hinzugefügt.</translation>
    </message>
    <message>
        <source>The CV “%1” takes changes from the other computer.</source>
        <translation>Der Lebenslauf „%1“ übernimmt Änderungen vom anderen Computer.</translation>
    </message>
    <message>
        <source>The CV “%1” was deleted on the other computer.</source>
        <translation>Der Lebenslauf „%1“ wurde auf dem anderen Computer gelöscht.</translation>
    </message>
    <message>
        <source>Any CV</source>
        <translation>Jeder Lebenslauf</translation>
    </message>
    <message numerus="yes">
        <source>Only %n CVs</source>
        <translation>
            <numerusform>Nur %n Lebenslauf</numerusform>
            <numerusform>Nur %n Lebensläufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Shown on</source>
        <translation>Gezeigt in</translation>
    </message>
    <message>
        <source>merged two records of “%1”</source>
        <translation>zwei Datensätze von „%1“ zusammengeführt</translation>
    </message>
    <message>
        <source>merged “%1” into “%2”</source>
        <translation>„%1“ mit „%2“ zusammengeführt</translation>
    </message>
    <message>
        <source>%1 changes from “%2” to “%3”</source>
        <translation>%1 ändert sich von „%2“ zu „%3“</translation>
    </message>
    <message>
        <source>added: %1</source>
        <translation>ergänzt: %1</translation>
    </message>
    <message>
        <source>%1 stays “%2”, where the other record has “%3”</source>
        <translation>%1 bleibt „%2“, während der andere Datensatz „%3“ hat</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Schlusszeile</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>Citation style</source>
        <translation>Zitierstil</translation>
    </message>
    <message>
        <source>Authors shown</source>
        <translation>Gezeigte Autoren</translation>
    </message>
    <message>
        <source>Page limit</source>
        <translation>Seitenlimit</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>Text when empty</source>
        <translation>Text, wenn leer</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Order of entries</source>
        <translation>Reihenfolge der Einträge</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nummern</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Order of sections</source>
        <translation>Reihenfolge der Abschnitte</translation>
    </message>
    <message>
        <source>Section above</source>
        <translation>Übergeordneter Abschnitt</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>this computer’s</source>
        <translation>von diesem Computer</translation>
    </message>
    <message>
        <source>the other computer’s</source>
        <translation>vom anderen Computer</translation>
    </message>
    <message>
        <source>The CV “%1” keeps its own settings, and also hides what the file hides.</source>
        <translation>Der Lebenslauf „%1“ behält seine Einstellungen und blendet zusätzlich aus, was die Datei ausblendet.</translation>
    </message>
    <message>
        <source>the profile would be too large: the limit is %1 MiB</source>
        <translation>das Profil würde zu groß: Die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>Written for another CV</source>
        <translation>Für einen anderen Lebenslauf geschrieben</translation>
    </message>
    <message>
        <source>these keys are not part of JSON Resume, so they are kept and not printed: %1</source>
        <translation>diese Schlüssel gehören nicht zu JSON Resume und werden daher aufbewahrt, aber nicht gedruckt: %1</translation>
    </message>
    <message>
        <source>%1 is missing or empty.</source>
        <translation>%1 fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>the library is missing or empty, and its backups are damaged. Open the window to start an empty one</source>
        <translation>die Bibliothek fehlt oder ist leer, und ihre Sicherungen sind beschädigt. Öffnen Sie das Fenster, um eine leere anzulegen</translation>
    </message>
    <message>
        <source>the library is missing or empty, but it has a backup from %1. Open the window to restore that, or copy %2 into its place</source>
        <translation>die Bibliothek fehlt oder ist leer, hat aber eine Sicherung vom %1. Öffnen Sie das Fenster, um diese wiederherzustellen, oder kopieren Sie %2 an ihre Stelle</translation>
    </message>
    <message>
        <source>The encoding of the text files that are not in UTF-8.</source>
        <translation>Die Kodierung der Textdateien, die nicht in UTF-8 vorliegen.</translation>
    </message>
    <message>
        <source>%1. If it is text in another encoding, name that, as in “--encoding windows-1252”</source>
        <translation>%1. Falls es Text in einer anderen Kodierung ist, nennen Sie diese, etwa mit „--encoding windows-1252“</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Above your name, such as Curriculum Vitae</source>
        <translation>Über dem Namen, etwa Lebenslauf</translation>
    </message>
    <message>
        <source>In place of the usual headline</source>
        <translation>Statt der üblichen Titelzeile</translation>
    </message>
    <message>
        <source>In place of the usual summary</source>
        <translation>Statt des üblichen Kurzprofils</translation>
    </message>
    <message>
        <source>Further contacts</source>
        <translation>Weitere Kontaktdaten</translation>
    </message>
    <message>
        <source>the archive is packed in an unusual way. Unpack it, and pack it again as a plain ZIP</source>
        <translation>das Archiv ist auf ungewöhnliche Weise gepackt. Entpacken Sie es und packen Sie es erneut als einfaches ZIP</translation>
    </message>
    <message>
        <source>the document’s macros expand too far, or call each other without end</source>
        <translation>die Makros des Dokuments ergeben zu viel Text oder rufen einander endlos auf</translation>
    </message>
    <message>
        <source>the macro “\%1” calls itself without end</source>
        <translation>das Makro „\%1“ ruft sich endlos selbst auf</translation>
    </message>
    <message>
        <source>the PDF’s forms are nested too deeply: the limit is %1 levels</source>
        <translation>die Form-Objekte des PDFs sind zu tief verschachtelt: Die Grenze liegt bei %1 Ebenen</translation>
    </message>
    <message>
        <source>the PDF has too many pages: the limit is %1</source>
        <translation>das PDF hat zu viele Seiten: Die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>this PDF has no text, and is probably a scan. Import the file that it was made from, or run it through text recognition first</source>
        <translation>dieses PDF enthält keinen Text und ist wohl ein Scan. Importieren Sie die Datei, aus der es entstand, oder führen Sie zuerst eine Texterkennung aus</translation>
    </message>
    <message>
        <source>this PDF’s fonts do not say which letters they draw. Import the file that it was made from</source>
        <translation>die Schriften dieses PDFs geben nicht an, welche Buchstaben sie zeichnen. Importieren Sie die Datei, aus der es entstand</translation>
    </message>
    <message>
        <source>the PDF is damaged or truncated</source>
        <translation>das PDF ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>this PDF is locked with a password. Save a copy without one, and import that</source>
        <translation>dieses PDF ist mit einem Passwort gesperrt. Speichern Sie eine Kopie ohne Passwort und importieren Sie diese</translation>
    </message>
    <message>
        <source>the PDF’s pages and fonts unpack to too much: the limit is %1 MiB</source>
        <translation>die Seiten und Schriften des PDFs sind entpackt zu groß: Die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>Employment</source>
        <translation>Anstellung</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Gastaufenthalt</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Weiterbildung</translation>
    </message>
    <message>
        <source>Further Training</source>
        <translation>Weiterbildung</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Newspaper, station or podcast</source>
        <translation>Zeitung, Sender oder Podcast</translation>
    </message>
    <message>
        <source>Media appearance</source>
        <translation>Medienbeitrag</translation>
    </message>
    <message>
        <source>In the Media</source>
        <translation>In den Medien</translation>
    </message>
    <message>
        <source>a CV as Word, OpenDocument, HTML, Markdown or text</source>
        <translation>ein Lebenslauf als Word, OpenDocument, HTML, Markdown oder Text</translation>
    </message>
    <message>
        <source>this is a folder, and holds no LaTeX document and no export from LinkedIn or ORCID</source>
        <translation>dies ist ein Ordner, der weder ein LaTeX-Dokument noch einen Export von LinkedIn oder ORCID enthält</translation>
    </message>
    <message>
        <source>Looks Right</source>
        <translation>Stimmt so</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Neu lesen</translation>
    </message>
    <message>
        <source>Take the Other Reading</source>
        <translation>Andere Lesart übernehmen</translation>
    </message>
    <message>
        <source>Swap %1 and %2</source>
        <translation>%1 und %2 tauschen</translation>
    </message>
    <message>
        <source>Its source says that it was retracted. Say so in its note, or hide it.</source>
        <translation>Laut Quelle wurde die Arbeit zurückgezogen. Vermerken Sie das in der Anmerkung, oder blenden Sie sie aus.</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed.</source>
        <translation>Cursus kennt %1 nicht und druckt es wie eingegeben.</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed</source>
        <translation>Cursus kennt %1 nicht und druckt es wie eingegeben</translation>
    </message>
    <message>
        <source>this entry has a “\{” or a “\}” without its partner, which BibTeX would not read</source>
        <translation>dieser Eintrag hat ein „\{“ oder „\}“ ohne Gegenstück, was BibTeX nicht lesen würde</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Erste Seite</translation>
    </message>
    <message>
        <source>Last page</source>
        <translation>Letzte Seite</translation>
    </message>
    <message>
        <source>the sheet “%1” is left out, because it is not clear what its rows are</source>
        <translation>das Blatt „%1“ wird ausgelassen, weil unklar ist, was seine Zeilen sind</translation>
    </message>
    <message>
        <source>the workbook’s cells hold too much: the limit is %1 MiB</source>
        <translation>die Zellen der Arbeitsmappe enthalten zu viel: die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>the workbook has too many sheets: the limit is %1</source>
        <translation>die Arbeitsmappe hat zu viele Blätter: die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>the workbook has nothing in its cells</source>
        <translation>die Zellen der Arbeitsmappe sind leer</translation>
    </message>
    <message>
        <source>a workbook from Excel or LibreOffice</source>
        <translation>eine Arbeitsmappe aus Excel oder LibreOffice</translation>
    </message>
    <message>
        <source>Excel workbook (a sheet for each section)</source>
        <translation>Excel-Arbeitsmappe (ein Blatt je Abschnitt)</translation>
    </message>
    <message>
        <source>this is Excel’s binary workbook. Save it as .xlsx</source>
        <translation>dies ist Excels binäre Arbeitsmappe. Speichern Sie sie als .xlsx</translation>
    </message>
    <message>
        <source>this is a presentation, a drawing or an Apple file. Save it as .docx or .xlsx</source>
        <translation>dies ist eine Präsentation, eine Zeichnung oder eine Apple-Datei. Speichern Sie sie als .docx oder .xlsx</translation>
    </message>
    <message>
        <source>this archive is not a Cursus bundle, a Word file, a workbook, a LaTeX project, or an export from LinkedIn or ORCID</source>
        <translation>dieses Archiv ist kein Cursus-Paket, keine Word-Datei, keine Arbeitsmappe, kein LaTeX-Projekt und kein Export von LinkedIn oder ORCID</translation>
    </message>
    <message>
        <source>this is an old Word or Excel file, or one with a password. Save it as .docx or .xlsx, without a password</source>
        <translation>dies ist eine alte Word- oder Excel-Datei oder eine mit Passwort. Speichern Sie sie ohne Passwort als .docx oder .xlsx</translation>
    </message>
    <message>
        <source>there are no entries to write, so the workbook is empty</source>
        <translation>es gibt keine Einträge zu schreiben, daher ist die Arbeitsmappe leer</translation>
    </message>
    <message>
        <source>the layout of “%1” names the field “%2”, which none of its entries has</source>
        <translation>das Layout von „%1“ nennt das Feld „%2“, das keiner seiner Einträge hat</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Text in %1 is not checked for spelling, because there is no dictionary for it. Put a Hunspell dictionary, such as %2.aff with %2.dic, into the folder %3.</source>
        <translation>Text in der Sprache %1 wird nicht auf Rechtschreibung geprüft, weil das Wörterbuch fehlt. Legen Sie ein Hunspell-Wörterbuch, etwa %2.aff mit %2.dic, in den Ordner %3.</translation>
    </message>
    <message>
        <source>“%1” may be a misspelling of “%2”.</source>
        <translation>„%1“ ist vielleicht ein Schreibfehler für „%2“.</translation>
    </message>
    <message>
        <source>Look for typing errors too.</source>
        <translation>Auch nach Tippfehlern suchen.</translation>
    </message>
    <message>
        <source>Where it appeared</source>
        <translation>Wo es erschienen ist</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>Kennungen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Links and your own fields</source>
        <translation>Links und eigene Felder</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privat</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1 in %2: %3</translation>
    </message>
    <message>
        <source>Kept from the imported file, and not printed:</source>
        <translation>Aus der importierten Datei übernommen, wird nicht gedruckt:</translation>
    </message>
    <message>
        <source>Merge Entries</source>
        <translation>Einträge zusammenführen</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Mit Stern</translation>
    </message>
    <message>
        <source>Not on this CV</source>
        <translation>Nicht im Lebenslauf</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlt: %1</translation>
    </message>
    <message>
        <source>Add to My Words</source>
        <translation>Zu meinen Wörtern hinzufügen</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>„%1“ verwenden</translation>
    </message>
    <message>
        <source>Correct “%1”</source>
        <translation>„%1“ korrigieren</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>In „%1“ umbenennen</translation>
    </message>
    <message>
        <source>Mark as Reviewed</source>
        <translation>Als geprüft markieren</translation>
    </message>
    <message>
        <source>Merge These…</source>
        <translation>Diese zusammenführen…</translation>
    </message>
    <message>
        <source>Merge into the Published Version</source>
        <translation>Mit der veröffentlichten Fassung zusammenführen</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>The spelling check accepts these</source>
        <translation>Die Rechtschreibprüfung lässt diese gelten</translation>
    </message>
    <message>
        <source>The text still names “%1”, from the letter that this application was copied from.</source>
        <translation>Der Text nennt noch „%1“ aus dem Brief, von dem diese Bewerbung kopiert wurde.</translation>
    </message>
    <message>
        <source>the library has kept no copy of the export: %1</source>
        <translation>die Bibliothek hat keine Kopie des Exports behalten: %1</translation>
    </message>
    <message>
        <source>Write a document or a data file.</source>
        <translation>Ein Dokument oder eine Datendatei schreiben.</translation>
    </message>
    <message>
        <source>The CV, letter, statement or packet; else Full.</source>
        <translation>Lebenslauf, Brief, Konzept oder Mappe; sonst Full.</translation>
    </message>
    <message>
        <source>Export every document into the folder OUT.</source>
        <translation>Jedes Dokument in den Ordner OUT exportieren.</translation>
    </message>
    <message>
        <source>the text cites %1, which is no longer in the profile</source>
        <translation>der Text zitiert %1, was nicht mehr im Profil ist</translation>
    </message>
    <message>
        <source>the picture of figure %1 is missing</source>
        <translation>das Bild der Abbildung %1 fehlt</translation>
    </message>
    <message>
        <source>“%1” takes %2 pages, and its limit is %3.</source>
        <translation>„%1“ braucht %2 Seiten, und die Grenze ist %3.</translation>
    </message>
    <message>
        <source>“%1” has %2 words, and its limit is %3.</source>
        <translation>„%1“ hat %2 Wörter, und die Grenze ist %3.</translation>
    </message>
    <message>
        <source>“%1” has %2 characters, and its limit is %3.</source>
        <translation>„%1“ hat %2 Zeichen, und die Grenze ist %3.</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>Text bearbeiten</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Add Figure</source>
        <translation>Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>Attach PDF</source>
        <translation>PDF anhängen</translation>
    </message>
    <message>
        <source>Duplicate Document</source>
        <translation>Dokument duplizieren</translation>
    </message>
    <message>
        <source>Subject line</source>
        <translation>Betreff</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Add Document</source>
        <translation>Dokument hinzufügen</translation>
    </message>
    <message>
        <source>Rename Document</source>
        <translation>Dokument umbenennen</translation>
    </message>
    <message>
        <source>Delete Document</source>
        <translation>Dokument löschen</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is over its page limit by %n lines.</source>
        <translation>
            <numerusform>„%1“ überschreitet die Seitengrenze um %n Zeile.</numerusform>
            <numerusform>„%1“ überschreitet die Seitengrenze um %n Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Even at its tightest, “%1” is over its page limit by %n lines.</source>
        <translation>
            <numerusform>Selbst aufs Engste gesetzt, überschreitet „%1“ die Seitengrenze um %n Zeile.</numerusform>
            <numerusform>Selbst aufs Engste gesetzt, überschreitet „%1“ die Seitengrenze um %n Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>a document that is sent to somebody</comment>
        <translation>Brief</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>the PDF is locked; attach a copy without a password or restrictions</source>
        <translation>das PDF ist gesperrt; hängen Sie eine Kopie ohne Passwort und Einschränkungen an</translation>
    </message>
    <message>
        <source>Person-months by year</source>
        <translation>Personenmonate je Jahr</translation>
    </message>
    <message>
        <source>Overall objectives</source>
        <translation>Gesamtziele</translation>
    </message>
    <message>
        <source>Potential overlap</source>
        <translation>Mögliche Überschneidung</translation>
    </message>
    <message>
        <source>the library no longer has this file</source>
        <translation>die Bibliothek hat diese Datei nicht mehr</translation>
    </message>
    <message>
        <source>The list has %1 items, and the funder allows %2.</source>
        <translation>Die Liste hat %1 Punkte, und der Förderer erlaubt %2.</translation>
    </message>
    <message>
        <source>the packet has no parts yet</source>
        <translation>die Mappe hat noch keine Teile</translation>
    </message>
    <message numerus="yes">
        <source>The %n pages of this PDF go here, as they are.</source>
        <translation>
            <numerusform>Hier folgt %n Seite dieses PDFs, unverändert.</numerusform>
            <numerusform>Hier folgen die %n Seiten dieses PDFs, unverändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>a packet can be one PDF, or a folder with a file for each part</source>
        <translation>eine Mappe kann ein PDF sein oder ein Ordner mit einer Datei für jeden Teil</translation>
    </message>
    <message>
        <source>Cover letter</source>
        <translation>Anschreiben</translation>
    </message>
    <message>
        <source>A letter under the letterhead of your CV.</source>
        <translation>Ein Brief mit dem Briefkopf Ihres Lebenslaufs.</translation>
    </message>
    <message>
        <source>Research statement</source>
        <translation>Forschungskonzept</translation>
    </message>
    <message>
        <source>Text under headings, with figures and citations of your own work.</source>
        <translation>Text unter Überschriften, mit Abbildungen und Zitaten Ihrer Arbeiten.</translation>
    </message>
    <message>
        <source>Teaching statement</source>
        <translation>Lehrkonzept</translation>
    </message>
    <message>
        <source>Text under headings about how and what you teach.</source>
        <translation>Text unter Überschriften darüber, wie und was Sie lehren.</translation>
    </message>
    <message>
        <source>Short biography</source>
        <translation>Kurzbiografie</translation>
    </message>
    <message>
        <source>One paragraph, with a first draft from your record.</source>
        <translation>Ein Absatz, mit einem ersten Entwurf aus Ihren Daten.</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Bewerbung</translation>
    </message>
    <message>
        <source>A packet of letter, CV, statements and attached PDFs, as one PDF or as a folder.</source>
        <translation>Eine Mappe aus Brief, Lebenslauf, Konzepten und angehängten PDFs, als ein PDF oder als Ordner.</translation>
    </message>
    <message>
        <source>NSF Synergistic Activities</source>
        <translation>NSF Synergistic Activities</translation>
    </message>
    <message>
        <source>One page with up to five examples.</source>
        <translation>Eine Seite mit bis zu fünf Beispielen.</translation>
    </message>
    <message>
        <source>ERC CV and track record</source>
        <translation>ERC-Lebenslauf</translation>
    </message>
    <message>
        <source>DFG CV</source>
        <translation>DFG-Lebenslauf</translation>
    </message>
    <message>
        <source>A Word draft of four pages, to copy into the DFG’s own form 53.200.</source>
        <translation>Ein Word-Entwurf von vier Seiten, zum Übertragen in den DFG-Vordruck 53.200.</translation>
    </message>
    <message>
        <source>UKRI résumé</source>
        <translation>UKRI-Résumé</translation>
    </message>
    <message>
        <source>A Word draft of the four modules, each with a count of its words.</source>
        <translation>Ein Word-Entwurf der vier Module, jedes mit der Zahl seiner Wörter.</translation>
    </message>
    <message>
        <source>the filled-in template is written as xlsx only</source>
        <translation>das ausgefüllte Formular wird nur als xlsx geschrieben</translation>
    </message>
    <message>
        <source>--template and --affiliations are only for the collaborators</source>
        <translation>--template und --affiliations gelten nur für die Kooperationspartner</translation>
    </message>
    <message>
        <source>the collaborators are written as csv, or with --template into NSF’s workbook</source>
        <translation>die Kooperationspartner werden als csv geschrieben, oder mit --template in die Arbeitsmappe der NSF</translation>
    </message>
    <message>
        <source>say which report: collaborators, biosketch, support or activity</source>
        <translation>geben Sie den Bericht an: collaborators, biosketch, support oder activity</translation>
    </message>
    <message numerus="yes">
        <source>%n affiliations are taken from this file</source>
        <translation>
            <numerusform>%n Affiliation wird aus dieser Datei übernommen</numerusform>
            <numerusform>%n Affiliationen werden aus dieser Datei übernommen</numerusform>
        </translation>
    </message>
    <message>
        <source>support is listed as of today, whatever --from and --to say</source>
        <translation>die Förderung wird nach heutigem Stand aufgeführt, unabhängig von --from und --to</translation>
    </message>
    <message>
        <source>Write NSF’s collaborators, a worksheet for SciENcv or an activity report.</source>
        <translation>NSF-Kooperationsliste, Arbeitsblatt für SciENcv oder Tätigkeitsbericht schreiben.</translation>
    </message>
    <message>
        <source>One of “list formats”, or csv for collaborators; else by OUT’s extension.</source>
        <translation>Eines aus „list formats“, oder csv für collaborators; sonst nach der Endung von OUT.</translation>
    </message>
    <message>
        <source>The first day; else a year before the last, or 48 months for collaborators.</source>
        <translation>Der erste Tag; sonst ein Jahr vor dem letzten, bei collaborators 48 Monate.</translation>
    </message>
    <message>
        <source>Your copy of NSF’s .xlsx template, to fill in with the collaborators.</source>
        <translation>Ihr Exemplar des .xlsx-Formulars der NSF, in das die Kooperationspartner eingetragen werden.</translation>
    </message>
    <message>
        <source>An earlier table from which to take the collaborators’ affiliations.</source>
        <translation>Eine frühere Tabelle, aus der die Affiliationen der Kooperationspartner übernommen werden.</translation>
    </message>
    <message>
        <source>table 1 names “%1”. If this is somebody else’s copy, start from a blank template</source>
        <translation>Tabelle 1 nennt „%1“. Falls dies das Exemplar einer anderen Person ist, beginnen Sie mit einem leeren Formular</translation>
    </message>
    <message>
        <source>check “%1” in table %2: %3</source>
        <translation>prüfen Sie „%1“ in Tabelle %2: %3</translation>
    </message>
    <message>
        <source>the affiliation of “%1” is now “%2”, and was “%3”</source>
        <translation>die Affiliation von „%1“ ist jetzt „%2“ und war „%3“</translation>
    </message>
    <message>
        <source>table 5 lacks the name of the editor of “%1”</source>
        <translation>in Tabelle 5 fehlt der Name des Herausgebers von „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%n people in tables 3 to 5 lack an affiliation</source>
        <translation>
            <numerusform>bei %n Person in den Tabellen 3 bis 5 fehlt die Affiliation</numerusform>
            <numerusform>bei %n Personen in den Tabellen 3 bis 5 fehlt die Affiliation</numerusform>
        </translation>
    </message>
    <message>
        <source>table 2 is empty. Only you can list your personal, family and business relationships there</source>
        <translation>Tabelle 2 ist leer. Nur Sie können dort Ihre persönlichen, familiären und geschäftlichen Beziehungen angeben</translation>
    </message>
    <message>
        <source>“%1” was not funded, so its investigators are not listed for it: %2</source>
        <translation>„%1“ wurde nicht gefördert, daher werden die Beteiligten dafür nicht aufgeführt: %2</translation>
    </message>
    <message>
        <source>“%1” is not a year and a number of months, and is not counted.</source>
        <translation>„%1“ ist kein Jahr mit einer Zahl von Monaten und wird nicht gezählt.</translation>
    </message>
    <message>
        <source>There is no figure for %1.</source>
        <translation>Für %1 fehlt die Angabe.</translation>
    </message>
    <message>
        <source>%1 is outside the grant’s dates.</source>
        <translation>%1 liegt außerhalb der Laufzeit.</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>Diese Angabe fehlt.</translation>
    </message>
    <message>
        <source>The place of performance is that of your main post. Add any other support in SciENcv, such as in-kind contributions and consulting.</source>
        <translation>Als Ort der Durchführung steht der Ihrer Hauptstelle. Ergänzen Sie weitere Unterstützung, etwa Sachleistungen und Beratung, in SciENcv.</translation>
    </message>
    <message numerus="yes">
        <source>%n grants are left out, because they have ended or were not funded.</source>
        <translation>
            <numerusform>%n Förderung ist ausgelassen, weil sie beendet ist oder nicht bewilligt wurde.</numerusform>
            <numerusform>%n Förderungen sind ausgelassen, weil sie beendet sind oder nicht bewilligt wurden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The person-months of %n grants are missing or in doubt.</source>
        <translation>
            <numerusform>Die Personenmonate von %n Förderung fehlen oder sind fraglich.</numerusform>
            <numerusform>Die Personenmonate von %n Förderungen fehlen oder sind fraglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Current support alone is more than %1 months.</source>
        <translation>Schon die laufende Förderung übersteigt %1 Monate.</translation>
    </message>
    <message>
        <source>This is more than %1 months if all proposals are funded. Say under overlap what you would reduce.</source>
        <translation>Werden alle Anträge bewilligt, sind das mehr als %1 Monate. Geben Sie unter Überschneidung an, was Sie kürzen würden.</translation>
    </message>
    <message>
        <source>Listed although Full hides it, because funders ask for all support.</source>
        <translation>Aufgeführt, obwohl Full sie ausblendet, weil Förderer nach jeder Förderung fragen.</translation>
    </message>
    <message>
        <source>The form knows only current and pending support.</source>
        <translation>Das Formular kennt nur laufende und beantragte Förderung.</translation>
    </message>
    <message>
        <source>The grant is marked as active, but its dates have passed.</source>
        <translation>Die Förderung ist als laufend markiert, aber ihre Laufzeit ist vorbei.</translation>
    </message>
    <message>
        <source>The month is missing.</source>
        <translation>Der Monat fehlt.</translation>
    </message>
    <message>
        <source>The form takes a number in %1.</source>
        <translation>Das Formular verlangt eine Zahl in %1.</translation>
    </message>
    <message>
        <source>The form takes %1 characters, and this has %2.</source>
        <translation>Das Formular erlaubt %1 Zeichen, dies sind %2.</translation>
    </message>
    <message>
        <source>Current and pending support (private)</source>
        <translation>Laufende und beantragte Förderung (privat)</translation>
    </message>
    <message>
        <source>this is not NSF’s template for Collaborators and Other Affiliations: %1</source>
        <translation>dies ist nicht das NSF-Formular „Collaborators and Other Affiliations“: %1</translation>
    </message>
    <message>
        <source>it is not an .xlsx workbook</source>
        <translation>es ist keine .xlsx-Arbeitsmappe</translation>
    </message>
    <message>
        <source>it has no table %1</source>
        <translation>es hat keine Tabelle %1</translation>
    </message>
    <message>
        <source>this is not a plain Excel workbook. Save it as .xlsx</source>
        <translation>dies ist keine gewöhnliche Excel-Arbeitsmappe. Speichern Sie sie als .xlsx</translation>
    </message>
    <message>
        <source>Current and &amp;Pending Support Worksheet…</source>
        <translation>Arbeitsblatt für &amp;laufende und beantragte Förderung…</translation>
    </message>
    <message>
        <source>This worksheet is for copying into SciENcv. NSF and NIH accept only the PDF that SciENcv itself makes. Do not submit this file.</source>
        <translation>Dieses Arbeitsblatt dient zum Übertragen nach SciENcv. NSF und NIH nehmen nur das PDF an, das SciENcv selbst erzeugt. Reichen Sie diese Datei nicht ein.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>not in your record</source>
        <translation>nicht in Ihrem Profil</translation>
    </message>
    <message>
        <source>What the project sets out to do</source>
        <translation>Was das Projekt erreichen soll</translation>
    </message>
    <message>
        <source>In scope, budget or time; or “None”</source>
        <translation>In Thema, Budget oder Zeit; oder „None“</translation>
    </message>
    <message numerus="yes">
        <source>%n fields are missing or in doubt, as the worksheet says in brackets</source>
        <translation>
            <numerusform>%n Feld fehlt oder ist fraglich, wie das Arbeitsblatt in Klammern vermerkt</numerusform>
            <numerusform>%n Felder fehlen oder sind fraglich, wie das Arbeitsblatt in Klammern vermerkt</numerusform>
        </translation>
    </message>
    <message>
        <source>--web-design takes plain, column or bar, not “%1”</source>
        <translation>--web-design erwartet plain, column oder bar, nicht „%1“</translation>
    </message>
    <message>
        <source>Tighten a CV to fit; exit 3 if it does not.</source>
        <translation>Setzt einen Lebenslauf enger, bis er passt; sonst Exit-Code 3.</translation>
    </message>
    <message>
        <source>The design of a web page.</source>
        <translation>Die Gestaltung einer Webseite.</translation>
    </message>
    <message>
        <source>The CV that a web page’s folder offers as a PDF.</source>
        <translation>Der Lebenslauf, den der Ordner einer Webseite als PDF anbietet.</translation>
    </message>
    <message>
        <source>The font of a Word file.</source>
        <translation>Die Schrift einer Word-Datei.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>Was das Bild zeigt</translation>
    </message>
    <message>
        <source>For readers who cannot see it</source>
        <translation>Für alle, die es nicht sehen</translation>
    </message>
    <message>
        <source>a LaTeX file holds no pictures; put yours beside it as figure1.png, figure2.png and so on</source>
        <translation>eine LaTeX-Datei enthält keine Bilder; legen Sie Ihre als figure1.png, figure2.png usw. daneben</translation>
    </message>
    <message>
        <source>Cursus did not write this file, and will not replace it; move it away, or choose another folder</source>
        <translation>diese Datei stammt nicht von Cursus und wird nicht ersetzt; verschieben Sie sie oder wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>Write OUT again at each “cursus refresh”.</source>
        <translation>OUT bei jedem „cursus refresh“ neu schreiben.</translation>
    </message>
    <message>
        <source>give your name or a valid ORCID iD with --author</source>
        <translation>geben Sie mit --author Ihren Namen oder eine gültige ORCID iD an</translation>
    </message>
    <message numerus="yes">
        <source>%n works</source>
        <translation>
            <numerusform>%n Arbeit</numerusform>
            <numerusform>%n Arbeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>OpenAlex knows no author named “%1”</source>
        <translation>OpenAlex kennt niemanden namens „%1“</translation>
    </message>
    <message>
        <source>no work that was found has the id %1</source>
        <translation>keine gefundene Arbeit hat die Kennung %1</translation>
    </message>
    <message>
        <source>name a profile with --profile, and no files</source>
        <translation>nennen Sie mit --profile ein Profil und keine Dateien</translation>
    </message>
    <message>
        <source>Ask OpenAlex for your papers, and print what is new.</source>
        <translation>Bei OpenAlex nach Ihren Arbeiten fragen und Neues ausgeben.</translation>
    </message>
    <message>
        <source>The profile whose owner’s papers to find.</source>
        <translation>Das Profil, für das Arbeiten gesucht werden.</translation>
    </message>
    <message>
        <source>An ORCID iD, a name or an id at OpenAlex; else the profile’s.</source>
        <translation>Eine ORCID iD, ein Name oder eine Kennung bei OpenAlex; sonst die des Profils.</translation>
    </message>
    <message>
        <source>Import what is found.</source>
        <translation>Die Funde importieren.</translation>
    </message>
    <message>
        <source>Never offer this work again. It can be repeated.</source>
        <translation>Diese Arbeit nie wieder anbieten. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Do not send the titles of papers that lack a DOI.</source>
        <translation>Die Titel von Arbeiten ohne DOI nicht senden.</translation>
    </message>
    <message>
        <source>“cursus refresh” will read the linked files again.</source>
        <translation>„cursus refresh“ liest die verknüpften Dateien künftig erneut.</translation>
    </message>
    <message>
        <source>Read the files again at each “cursus refresh”.</source>
        <translation>Die Dateien bei jedem „cursus refresh“ erneut lesen.</translation>
    </message>
    <message>
        <source>nothing was refreshed, because a linked file cannot be read</source>
        <translation>nichts wurde aktualisiert, weil sich eine verknüpfte Datei nicht lesen lässt</translation>
    </message>
    <message>
        <source>it has been edited since Cursus wrote it, and is left as it is; --overwrite replaces it</source>
        <translation>sie wurde bearbeitet, seit Cursus sie geschrieben hat, und bleibt, wie sie ist; --overwrite ersetzt sie</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1 ist aktuell.</translation>
    </message>
    <message>
        <source>There is nothing to refresh. Link a file with “import --link”, or keep one with “export --keep”.</source>
        <translation>Es gibt nichts zu aktualisieren. Verknüpfen Sie eine Datei mit „import --link“ oder merken Sie eine mit „export --keep“ vor.</translation>
    </message>
    <message>
        <source>Read the linked files, and write the kept exports again.</source>
        <translation>Verknüpfte Dateien lesen und gemerkte Exporte neu schreiben.</translation>
    </message>
    <message>
        <source>The profile to refresh.</source>
        <translation>Das Profil, das aktualisiert wird.</translation>
    </message>
    <message>
        <source>Replace exports that have been edited, too.</source>
        <translation>Auch bearbeitete Exporte ersetzen.</translation>
    </message>
    <message>
        <source>Only list the files, and say which are out of date.</source>
        <translation>Die Dateien nur auflisten und die veralteten nennen.</translation>
    </message>
    <message>
        <source>Only stop reading or writing this file.</source>
        <translation>Nur diese Datei nicht mehr lesen oder schreiben.</translation>
    </message>
    <message>
        <source>Metrics, each with its source and date</source>
        <translation>Kennzahlen, jeweils mit Quelle und Datum</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Citations</source>
        <translation>Zitationen</translation>
    </message>
    <message>
        <source>Acceptance rate</source>
        <translation>Annahmequote</translation>
    </message>
    <message>
        <source>h-index</source>
        <translation>h-Index</translation>
    </message>
    <message>
        <source>Total citations</source>
        <translation>Zitationen insgesamt</translation>
    </message>
    <message>
        <source>“%1” is now published in %2</source>
        <translation>„%1“ ist jetzt in %2 erschienen</translation>
    </message>
    <message>
        <source>“%1” is retracted</source>
        <translation>„%1“ wurde zurückgezogen</translation>
    </message>
    <message>
        <source>the document that it was exported from no longer exists</source>
        <translation>das Dokument, aus dem sie exportiert wurde, gibt es nicht mehr</translation>
    </message>
    <message>
        <source>only a bibliography or a spreadsheet can be linked</source>
        <translation>nur eine Bibliografie oder eine Tabelle lässt sich verknüpfen</translation>
    </message>
    <message>
        <source>the file breaks off in the middle of a record; another program may still be writing it</source>
        <translation>die Datei bricht mitten in einem Datensatz ab; vielleicht schreibt ein anderes Programm sie noch</translation>
    </message>
    <message>
        <source>“%1” is no longer in the file, and stays in the profile</source>
        <translation>„%1“ steht nicht mehr in der Datei und bleibt im Profil</translation>
    </message>
    <message>
        <source>this line cannot be read as %1. Save the file as UTF-8</source>
        <translation>diese Zeile ist kein Text in %1. Speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>the format is not clear from the name “%1”; give it with --format. To write a packet as a folder, end the name with a slash</source>
        <translation>„%1“ verrät das Format nicht; nennen Sie es mit --format, oder beenden Sie den Namen des Ordners für eine Mappe mit einem Schrägstrich</translation>
    </message>
    <message>
        <source>this system has no encoding “%1”; use “Locale” for the system’s own encoding</source>
        <translation>dieses System kennt keine Kodierung „%1“; „Locale“ bezeichnet seine eigene</translation>
    </message>
    <message>
        <source>--keep needs --profile, a single document, and a file or a folder as the output. It cannot keep a bundle</source>
        <translation>--keep braucht --profile, ein einzelnes Dokument und eine Datei oder einen Ordner, aber kein Bündel</translation>
    </message>
    <message>
        <source>this is not a folder, and a folder cannot be created here</source>
        <translation>dies ist kein Ordner, und hier lässt sich keiner anlegen</translation>
    </message>
    <message>
        <source>several authors are named “%1”; give your own id with --author</source>
        <translation>mehrere Personen heißen „%1“; geben Sie Ihre Kennung mit --author an</translation>
    </message>
    <message>
        <source>stopped by --strict; this file was not written</source>
        <translation>wegen --strict abgebrochen; diese Datei wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>this is neither a linked file nor a kept export</source>
        <translation>diese Datei ist weder verknüpft noch gemerkt</translation>
    </message>
    <message>
        <source>--from is later than --to; without --to, the last day is today</source>
        <translation>--from liegt nach --to; ohne --to ist der letzte Tag heute</translation>
    </message>
    <message>
        <source>table 1 lacks your affiliation, because your profile has no current position</source>
        <translation>in Tabelle 1 fehlt Ihre Affiliation, weil das Profil keine aktuelle Stelle enthält</translation>
    </message>
    <message>
        <source>removed from table %1, because they were last active before %2: %3</source>
        <translation>aus Tabelle %1 entfernt, da zuletzt vor dem %2 aktiv: %3</translation>
    </message>
    <message>
        <source>kept in table %1, although they are not from your profile: %2</source>
        <translation>in Tabelle %1 belassen, obwohl nicht aus Ihrem Profil: %2</translation>
    </message>
    <message>
        <source>“%1” is not listed as an advisee: “%2” is not a doctorate</source>
        <translation>„%1“ ist nicht als betreute Person aufgeführt: „%2“ ist keine Promotion</translation>
    </message>
    <message>
        <source>“%1” is not listed as an advisee: “%2” is not an advisor’s role</source>
        <translation>„%1“ ist nicht als betreute Person aufgeführt: „%2“ ist keine Betreuerrolle</translation>
    </message>
    <message>
        <source>“%1” is not recognized as a date, so it prints as typed.</source>
        <translation>„%1“ wird nicht als Datum erkannt und wie eingegeben gedruckt.</translation>
    </message>
    <message>
        <source>This is not recognized as a number, so it prints as typed.</source>
        <translation>Dies wird nicht als Zahl erkannt und wie eingegeben gedruckt.</translation>
    </message>
    <message>
        <source>“%1” is not a web address, so it prints as text.</source>
        <translation>„%1“ ist keine Webadresse und wird als Text gedruckt.</translation>
    </message>
    <message>
        <source>Status does not match</source>
        <translation>Status passt nicht</translation>
    </message>
    <message>
        <source>Category does not match</source>
        <translation>Kategorie passt nicht</translation>
    </message>
    <message>
        <source>Type does not match</source>
        <translation>Typ passt nicht</translation>
    </message>
    <message>
        <source>Tag does not match</source>
        <translation>Nicht passend getaggt</translation>
    </message>
    <message>
        <source>Author position does not match</source>
        <translation>Autorenposition passt nicht</translation>
    </message>
    <message>
        <source>Over the section’s limit</source>
        <translation>Über der Höchstzahl des Abschnitts</translation>
    </message>
    <message>
        <source>the last record has no end marker, so the file may be incomplete</source>
        <translation>der letzte Datensatz hat kein Ende; vielleicht ist die Datei abgeschnitten</translation>
    </message>
    <message>
        <source>the field “%1” appears twice; the first is used</source>
        <translation>das Feld „%1“ kommt zweimal vor; das erste gilt</translation>
    </message>
    <message>
        <source>an extra closing brace ends the entry “%1” before its field “%2”</source>
        <translation>eine überzählige Klammer beendet den Eintrag „%1“ vor seinem Feld „%2“</translation>
    </message>
    <message>
        <source>this is not a bibliographic item, so it is left out</source>
        <translation>dies ist kein bibliografischer Datensatz und wird ausgelassen</translation>
    </message>
    <message>
        <source>“%1” is not a date, or is ambiguous, so it prints as typed</source>
        <translation>„%1“ ist kein eindeutiges Datum und wird wie eingegeben gedruckt</translation>
    </message>
    <message numerus="yes">
        <source>%n items are not public on ORCID, so they are hidden; to print one, tick it under “Not on this CV”</source>
        <translation>
            <numerusform>%n Angabe ist bei ORCID nicht öffentlich und daher ausgeblendet; zum Drucken haken Sie sie unter „Nicht im Lebenslauf“ an</numerusform>
            <numerusform>%n Angaben sind bei ORCID nicht öffentlich und daher ausgeblendet; zum Drucken haken Sie sie unter „Nicht im Lebenslauf“ an</numerusform>
        </translation>
    </message>
    <message>
        <source>in “%1”, the field “%2” is too long for a cell, so that cell is left empty</source>
        <translation>„%1“ hat unter „%2“ mehr, als eine Zelle fasst, daher bleibt diese Zelle leer</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: nothing in the file shows whether the day or the month comes first, so it is kept as text. Write it as 2021-04-03, or import the file in the window, where you can choose</source>
        <translation>„%1“ ist mehrdeutig und wird als Text übernommen: Die Datei lässt nicht erkennen, ob Tag oder Monat zuerst steht. Schreiben Sie es in der Form 2021-04-03 oder importieren Sie die Datei im Fenster, das dann nachfragt</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: nothing in the file shows whether its point or comma marks thousands or decimals, so it is kept as text. Remove the separator, or import the file in the window, where you can choose</source>
        <translation>„%1“ ist mehrdeutig und wird als Text übernommen: Die Datei lässt nicht erkennen, ob das Zeichen Tausender oder Dezimalstellen abtrennt. Lassen Sie es weg oder importieren Sie die Datei im Fenster, das dann nachfragt</translation>
    </message>
    <message>
        <source>the columns of this spreadsheet do not show what kind of entry its rows are. Name the kind with --kind: %1</source>
        <translation>die Spalten dieser Tabelle lassen die Art der Zeilen nicht erkennen. Geben Sie sie mit --kind an: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n rows are hidden in the workbook, so they are hidden here too; to print one, tick it under “Not on this CV”</source>
        <translation>
            <numerusform>%n Zeile ist in der Arbeitsmappe ausgeblendet und daher auch hier; zum Drucken haken Sie sie unter „Nicht im Lebenslauf“ an</numerusform>
            <numerusform>%n Zeilen sind in der Arbeitsmappe ausgeblendet und daher auch hier; zum Drucken haken Sie sie unter „Nicht im Lebenslauf“ an</numerusform>
        </translation>
    </message>
    <message>
        <source>the archive has too many files: the limit is %1</source>
        <translation>das Archiv enthält zu viele Dateien: Die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>The pasted column has more cells than there are rows from the selected one down. Select the row that its first cell belongs to.</source>
        <translation>Die Spalte ist länger als die Liste ab der ausgewählten Zeile. Wählen Sie die Zeile aus, zu der ihre erste Zelle gehört.</translation>
    </message>
    <message>
        <source>Nothing is deleted. Any file that is replaced stays in the same folder, with “.damaged” added to its name.</source>
        <translation>Nichts wird gelöscht: Was ersetzt wird, bleibt im selben Ordner, mit „.damaged“ am Namen.</translation>
    </message>
    <message>
        <source>this is not a setting that a theme can have, or its value is not allowed</source>
        <translation>die Vorlage kennt diesen Schlüssel nicht, oder er erlaubt diesen Wert nicht</translation>
    </message>
    <message>
        <source>the version must be a whole number, 1 or higher</source>
        <translation>die Version muss eine ganze Zahl ab 1 sein</translation>
    </message>
    <message>
        <source>the file is damaged, or is not a PDF</source>
        <translation>die Datei ist beschädigt oder kein PDF</translation>
    </message>
    <message>
        <source>“%1” is not in the document’s folder, so its content is missing</source>
        <translation>„%1“ liegt nicht im Ordner des Dokuments, daher fehlt der Inhalt</translation>
    </message>
    <message>
        <source>“%1” includes itself, or the included files are nested too deeply</source>
        <translation>„%1“ bindet sich selbst ein, oder die eingebundenen Dateien sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>another program has locked the library</source>
        <translation>ein anderes Programm sperrt die Bibliothek</translation>
    </message>
    <message>
        <source>the library could not be read from or written to the disk</source>
        <translation>die Bibliothek konnte auf dem Datenträger nicht gelesen oder geschrieben werden</translation>
    </message>
    <message>
        <source>Nothing was cut to meet the limit.</source>
        <translation>Es wurde nichts gekürzt, um die Grenze einzuhalten.</translation>
    </message>
    <message>
        <source>the profile has no CV “%1” to offer for download</source>
        <translation>das Profil hat keinen Lebenslauf „%1“, der sich zum Herunterladen anbieten ließe</translation>
    </message>
    <message>
        <source>hidden text, struck-out text and comments from the file are kept in the header’s private notes</source>
        <translation>was die Datei verbirgt, durchstreicht oder in Kommentaren enthält, steht in den privaten Notizen des Kopfbereichs</translation>
    </message>
    <message>
        <source>this file is linked to the profile, so an export cannot replace it</source>
        <translation>diese Datei ist mit dem Profil verknüpft, deshalb kann kein Export sie ersetzen</translation>
    </message>
    <message>
        <source>this file is a kept export, which each refresh writes again, so it cannot be linked</source>
        <translation>diese Datei ist ein gemerkter Export, den jede Aktualisierung neu schreibt, deshalb lässt sie sich nicht verknüpfen</translation>
    </message>
    <message>
        <source>“%1” cites papers by their numbers in “%2”, which is not in the packet</source>
        <translation>„%1“ zitiert nach den Nummern von „%2“, was nicht in der Mappe ist</translation>
    </message>
    <message>
        <source>A Word draft of four pages, with up to ten outputs for you to explain.</source>
        <translation>Ein Word-Entwurf von vier Seiten, mit bis zu zehn Ergebnissen, die Sie erläutern.</translation>
    </message>
    <message>
        <source>this file has no table with the columns “Name” and “Affiliation”, or the table is empty</source>
        <translation>dies enthält keine Tabelle mit den Spalten „Name“ und „Affiliation“, oder sie ist leer</translation>
    </message>
    <message numerus="yes">
        <source>%n rows lack an affiliation; see the column “Note”. If you type affiliations in the window, Cursus remembers them</source>
        <translation>
            <numerusform>in %n Zeile fehlt die Affiliation, siehe Spalte „Note“; das Fenster merkt sich, was Sie dort eintragen</numerusform>
            <numerusform>in %n Zeilen fehlt die Affiliation, siehe Spalte „Note“; das Fenster merkt sich, was Sie dort eintragen</numerusform>
        </translation>
    </message>
    <message>
        <source>this text is not recognized as a CV, a bibliography, a table with named columns or JSON</source>
        <translation>dieser Text ist weder JSON noch eine Bibliografie, eine Tabelle mit Spaltennamen oder ein Lebenslauf</translation>
    </message>
    <message>
        <source>this is a Typst source file. Import the PDF made from it instead</source>
        <translation>dies ist ein Quelltext für Typst. Importieren Sie das PDF, das daraus entsteht</translation>
    </message>
</context>
<context>
    <name>cursus::TranslationBar</name>
    <message>
        <source>Keep the Rest as It Is</source>
        <translation>Rest so lassen</translation>
    </message>
    <message>
        <source>Take this entry off the list “To translate”</source>
        <translation>Diesen Eintrag von der Liste „Zu übersetzen“ nehmen</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Übersetzen</translation>
    </message>
    <message>
        <source>Keep Untranslated</source>
        <translation>Unübersetzt lassen</translation>
    </message>
    <message>
        <source>Show No Translation</source>
        <translation>Keine Übersetzung anzeigen</translation>
    </message>
</context>
<context>
    <name>cursus::TranslationBox</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>As the original</source>
        <translation>Wie im Original</translation>
    </message>
    <message>
        <source>The original has changed since this was translated.</source>
        <translation>Das Original wurde seit dieser Übersetzung geändert.</translation>
    </message>
    <message>
        <source>The original will print, because a bullet is unticked and the translation has a different number of bullets. Translate each bullet separately.</source>
        <translation>Das Original wird gedruckt, weil ein Stichpunkt abgewählt ist und die Übersetzung eine andere Zahl von Stichpunkten hat. Übersetzen Sie jeden Stichpunkt einzeln.</translation>
    </message>
</context>
<context>
    <name>cursus::TrashDialog</name>
    <message>
        <source>Trash</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>Deleted profiles, and this profile’s deleted entries, stay here for 30 days.</source>
        <translation>Gelöschte Profile und die gelöschten Einträge dieses Profils bleiben 30 Tage hier.</translation>
    </message>
    <message>
        <source>Deleted things</source>
        <translation>Gelöschte Elemente</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>The profile could not be restored.</source>
        <translation>Das Profil konnte nicht wiederhergestellt werden.</translation>
    </message>
</context>
<context>
    <name>cursus::UpkeepDialog</name>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Edited by somebody</source>
        <translation>Von jemandem bearbeitet</translation>
    </message>
    <message>
        <source>Cannot be exported</source>
        <translation>Lässt sich nicht exportieren</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Lässt sich nicht lesen</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are new or changed</source>
        <translation>
            <numerusform>%n Eintrag ist neu oder geändert</numerusform>
            <numerusform>%n Einträge sind neu oder geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>Akt&amp;ualisieren</translation>
    </message>
    <message>
        <source>Linked Files and Kept Exports</source>
        <translation>Verknüpfte Dateien und gemerkte Exporte</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>&amp;Link a File…</source>
        <translation>Datei &amp;verknüpfen…</translation>
    </message>
    <message>
        <source>&amp;Keep an Export</source>
        <translation>Export &amp;merken</translation>
    </message>
    <message>
        <source>Of “%1”, as:</source>
        <translation>Von „%1“, als:</translation>
    </message>
    <message>
        <source>Home Page as a Folder…</source>
        <translation>Homepage als Ordner…</translation>
    </message>
    <message>
        <source>Linked files (%1)</source>
        <translation>Verknüpfte Dateien (%1)</translation>
    </message>
    <message>
        <source>Kept exports (%1)</source>
        <translation>Gemerkte Exporte (%1)</translation>
    </message>
    <message>
        <source>Refresh reads the linked files, and then writes each kept export again. This list applies only to this computer. Removing a row does not delete the file.</source>
        <translation>Aktualisieren liest die verknüpften Dateien und schreibt dann jeden gemerkten Export neu. Diese Liste gehört zu diesem Computer. Das Entfernen einer Zeile löscht keine Datei.</translation>
    </message>
</context>
<context>
    <name>cursus::UpkeepFlow</name>
    <message>
        <source>Link a File</source>
        <translation>Datei verknüpfen</translation>
    </message>
    <message>
        <source>Bibliographies and spreadsheets (*.bib *.ris *.nbib *.json *.xlsx *.csv *.tsv);;All files (*)</source>
        <translation>Bibliografien und Tabellen (*.bib *.ris *.nbib *.json *.xlsx *.csv *.tsv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Keep an Export</source>
        <translation>Export merken</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Changes in the Linked Files</source>
        <translation>Änderungen in den verknüpften Dateien</translation>
    </message>
    <message>
        <source>No longer in the file</source>
        <translation>Nicht mehr in der Datei</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Refreshing…</source>
        <translation>Wird aktualisiert…</translation>
    </message>
    <message numerus="yes">
        <source>%n exports are up to date.</source>
        <translation>
            <numerusform>%n Export ist aktuell.</numerusform>
            <numerusform>%n Exporte sind aktuell.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The change could not be saved in the library.</source>
        <translation>Die Änderung konnte nicht in der Bibliothek gespeichert werden.</translation>
    </message>
    <message>
        <source>The file was imported, but could not be linked.</source>
        <translation>Die Datei ist importiert, aber nicht verknüpft.</translation>
    </message>
    <message>
        <source>The linked files have been read.</source>
        <translation>Die verknüpften Dateien sind gelesen.</translation>
    </message>
    <message>
        <source>The refresh is done, but please note:</source>
        <translation>Die Aktualisierung ist fertig, aber beachten Sie:</translation>
    </message>
    <message>
        <source>These files have been edited since Cursus wrote them. Replace them?</source>
        <translation>Diese Dateien wurden bearbeitet, seit Cursus sie geschrieben hat. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>cursus::VariantMenu</name>
    <message>
        <source>&amp;New CV…</source>
        <translation>&amp;Neuer Lebenslauf…</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>&amp;Duplizieren…</translation>
    </message>
    <message>
        <source>Name of the copy:</source>
        <translation>Name der Kopie:</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Document</source>
        <translation>Do&amp;kument</translation>
    </message>
    <message>
        <source>New &amp;Letter, Statement or Packet…</source>
        <translation>Neuer &amp;Brief, Konzept oder Mappe…</translation>
    </message>
    <message>
        <source>New Document for a &amp;Funder…</source>
        <translation>Neues Dokument für einen &amp;Förderer…</translation>
    </message>
    <message>
        <source>Duplicate Document</source>
        <translation>Dokument duplizieren</translation>
    </message>
    <message>
        <source>Duplicate for Another &amp;Institution…</source>
        <translation>Für eine andere &amp;Institution duplizieren…</translation>
    </message>
    <message>
        <source>Rename Document</source>
        <translation>Dokument umbenennen</translation>
    </message>
    <message>
        <source>Name of the document:</source>
        <translation>Name des Dokuments:</translation>
    </message>
    <message>
        <source>&amp;Delete This Document</source>
        <translation>Dieses Dokument &amp;löschen</translation>
    </message>
    <message>
        <source>Making the document…</source>
        <translation>Das Dokument wird erstellt…</translation>
    </message>
</context>
<context>
    <name>cursus::WebPreview</name>
    <message>
        <source>Laying out…</source>
        <translation>Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>The web page could not be shown.</source>
        <translation>Die Webseite konnte nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>no browser could be started for this file</source>
        <translation>für diese Datei ließ sich kein Browser starten</translation>
    </message>
</context>
<context>
    <name>cursus::WelcomePage</name>
    <message>
        <source>Welcome to Cursus</source>
        <translation>Willkommen bei Cursus</translation>
    </message>
    <message>
        <source>One private record of your career, and every CV from it.
It stays on this computer, and is saved as you type.</source>
        <translation>Ihr Werdegang, einmal privat erfasst – und daraus jeder Lebenslauf.
Alles bleibt auf diesem Computer und wird beim Tippen gespeichert.</translation>
    </message>
    <message>
        <source>Start empty</source>
        <translation>Leer beginnen</translation>
    </message>
    <message>
        <source>Type your name, then add entries section by section.</source>
        <translation>Namen eingeben, dann Abschnitt für Abschnitt füllen.</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Datei importieren</translation>
    </message>
    <message>
        <source>Paste a CV</source>
        <translation>Lebenslauf einfügen</translation>
    </message>
    <message>
        <source>Copy it from a PDF or a web page.</source>
        <translation>Aus einem PDF oder einer Webseite kopieren.</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Look around the CV of a made-up researcher.</source>
        <translation>Den Lebenslauf einer erfundenen Person erkunden.</translation>
    </message>
    <message>
        <source>Also ORCID, LinkedIn, JSON Resume and more.</source>
        <translation>Auch ORCID, LinkedIn, JSON Resume und mehr.</translation>
    </message>
</context>
<context>
    <name>cursus::WindowMemory</name>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>The window changes its language when you next start Cursus.</source>
        <translation>Das Fenster wechselt die Sprache beim nächsten Start von Cursus.</translation>
    </message>
    <message>
        <source>Each CV has a language of its own, under Design.</source>
        <translation>Jeder Lebenslauf hat seine eigene Sprache, unter „Design“.</translation>
    </message>
</context>
</TS>
