<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>cursus::ActivityDialog</name>
    <message>
        <source>Activity Report</source>
        <translation>Rapport d’activité</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Début</translation>
    </message>
    <message>
        <source>2025, or Sep 2025</source>
        <translation>2025, ou sept. 2025</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Fin</translation>
    </message>
    <message>
        <source>2025, or 31 Aug 2026</source>
        <translation>2025, ou 31 août 2026</translation>
    </message>
    <message>
        <source>What the report holds</source>
        <translation>Contenu du rapport</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Enregistrer sous</translation>
    </message>
    <message>
        <source>Activity report</source>
        <translation>Rapport d’activité</translation>
    </message>
    <message>
        <source>Type two dates, such as 2025, Sep 2025 or 2025-09-01.</source>
        <translation>Saisissez deux dates, comme 2025, sept. 2025 ou 2025-09-01.</translation>
    </message>
    <message>
        <source>The second date is before the first.</source>
        <translation>La seconde date précède la première.</translation>
    </message>
    <message numerus="yes">
        <source>%n entries of the full CV fall in this period. Undated entries are left out, except papers in progress if the period includes today.</source>
        <translation>
            <numerusform>%n entrée du CV complet concerne cette période. Les entrées sans date sont omises, sauf les articles en cours si la période inclut aujourd’hui.</numerusform>
            <numerusform>%n entrées du CV complet concernent cette période. Les entrées sans date sont omises, sauf les articles en cours si la période inclut aujourd’hui.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::AddresseeDialog</name>
    <message>
        <source>Duplicate for Another Institution</source>
        <translation>Dupliquer pour un autre établissement</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Établissement</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinataire</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>If the text still names the old institution, “Things to check” will show you where.</source>
        <translation>Si le texte nomme encore l’ancien établissement, «&#xa0;Points à vérifier&#xa0;» vous indiquera où.</translation>
    </message>
</context>
<context>
    <name>cursus::BiosketchDialog</name>
    <message>
        <source>Biosketch Worksheet</source>
        <translation>Fiche de biosketch</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>F&amp;iche</translation>
    </message>
    <message>
        <source>Choose &amp;Products</source>
        <translation>Choisir les &amp;productions</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search the products</source>
        <translation>Rechercher dans les productions</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Productions</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Enregistrer sous</translation>
    </message>
    <message>
        <source>Biosketch worksheet</source>
        <translation>Fiche de biosketch</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>En lien</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Production</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Related: %1 of %2. Other: %3 of %4. Untick one to make room for another.</source>
        <translation>En lien&#xa0;: %1 sur %2. Autres&#xa0;: %3 sur %4. Décochez-en une pour faire place à une autre.</translation>
    </message>
    <message>
        <source>Choose Products</source>
        <translation>Choisir les productions</translation>
    </message>
    <message>
        <source>&amp;Main post</source>
        <translation>Poste &amp;principal</translation>
    </message>
    <message>
        <source>Choose Main Post</source>
        <translation>Choisir le poste principal</translation>
    </message>
</context>
<context>
    <name>cursus::ChangeBanner</name>
    <message>
        <source>Review and Refresh…</source>
        <translation>Vérifier et actualiser…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message numerus="yes">
        <source>Your linked files have %n new or changed entries.</source>
        <translation>
            <numerusform>Vos fichiers liés contiennent %n entrée nouvelle ou modifiée.</numerusform>
            <numerusform>Vos fichiers liés contiennent %n entrées nouvelles ou modifiées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ChecklistBox</name>
    <message>
        <source>(none)</source>
        <translation>(aucune)</translation>
    </message>
</context>
<context>
    <name>cursus::ChecksPane</name>
    <message>
        <source>Things to check</source>
        <translation>Points à vérifier</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>This is right as it is (Del)</source>
        <translation>C’est correct ainsi (Suppr)</translation>
    </message>
    <message>
        <source>Bring Back Dismissed</source>
        <translation>Réafficher les ignorés</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Nothing looks wrong</source>
        <translation>Rien ne semble erroné</translation>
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
        <translation>Publications</translation>
    </message>
    <message>
        <source>Citation style</source>
        <translation>Style de citation</translation>
    </message>
    <message>
        <source>Add a style from a .csl file</source>
        <translation>Ajouter un style à partir d’un fichier .csl</translation>
    </message>
    <message>
        <source>Delete this style</source>
        <translation>Supprimer ce style</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Authors shown</source>
        <translation>Auteurs affichés</translation>
    </message>
    <message>
        <source>As the style says</source>
        <translation>Selon le style</translation>
    </message>
    <message>
        <source>Longer lists are shortened, but always show your name</source>
        <translation>Les listes plus longues sont abrégées, mais votre nom y figure toujours</translation>
    </message>
    <message>
        <source>Mark my students, from the Advising section</source>
        <translation>Signaler mes étudiants (rubrique Encadrement)</translation>
    </message>
    <message>
        <source>Change Citation Style</source>
        <translation>Changer de style de citation</translation>
    </message>
    <message>
        <source>Add Citation Style</source>
        <translation>Ajouter un style de citation</translation>
    </message>
    <message>
        <source>Citation styles (*.csl);;All files (*)</source>
        <translation>Styles de citation (*.csl);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Change Authors Shown</source>
        <translation>Modifier les auteurs affichés</translation>
    </message>
    <message>
        <source>Mark Students</source>
        <translation>Signaler les étudiants</translation>
    </message>
    <message>
        <source>The style could not be used.</source>
        <translation>Impossible d’utiliser ce style.</translation>
    </message>
    <message>
        <source>Delete Citation Style</source>
        <translation>Supprimer le style de citation</translation>
    </message>
    <message>
        <source>Show citations, acceptance rates and my h-index</source>
        <translation>Afficher citations, taux d’acceptation et indice h</translation>
    </message>
    <message>
        <source>Show Metrics</source>
        <translation>Afficher les indicateurs</translation>
    </message>
</context>
<context>
    <name>cursus::CiteDialog</name>
    <message>
        <source>Cite Your Work</source>
        <translation>Citer vos travaux</translation>
    </message>
    <message>
        <source>Search by title, author, venue or year</source>
        <translation>Rechercher par titre, auteur, revue ou année</translation>
    </message>
    <message>
        <source>Publications</source>
        <translation>Publications</translation>
    </message>
    <message>
        <source>Cite</source>
        <translation>Citer</translation>
    </message>
</context>
<context>
    <name>cursus::CollaboratorModel</name>
    <message>
        <source>Tie</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Affiliation</source>
        <translation>Affiliation</translation>
    </message>
    <message>
        <source>Last active</source>
        <translation>Dernière activité</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>Direction de thèse</translation>
    </message>
    <message>
        <source>Advisee</source>
        <translation>Personne encadrée</translation>
    </message>
    <message>
        <source>Co-author</source>
        <translation>Coauteur</translation>
    </message>
    <message>
        <source>Collaborator</source>
        <translation>Collaborateur</translation>
    </message>
    <message>
        <source>Editorial board</source>
        <translation>Comité éditorial</translation>
    </message>
    <message>
        <source>Co-editor</source>
        <translation>Coéditeur</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>à compléter</translation>
    </message>
</context>
<context>
    <name>cursus::CollaboratorsDialog</name>
    <message>
        <source>Collaborators and Other Affiliations</source>
        <translation>Collaborateurs et autres affiliations</translation>
    </message>
    <message>
        <source>Rows for tables 3 to 5 of NSF’s Collaborators and Other Affiliations template. Type an affiliation once and it is remembered; select several rows to give them the same.</source>
        <translation>Lignes des tableaux 3 à 5 du modèle «&#xa0;Collaborators and Other Affiliations&#xa0;» de la NSF. Une fois saisie, une affiliation est mémorisée&#xa0;; sélectionnez plusieurs lignes pour leur attribuer la même.</translation>
    </message>
    <message>
        <source>&amp;Day of submission</source>
        <translation>&amp;Date de soumission</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Same &amp;Person</source>
        <translation>Même &amp;personne</translation>
    </message>
    <message>
        <source>Collaborators</source>
        <translation>Collaborateurs</translation>
    </message>
    <message>
        <source>&amp;Copy for the Template</source>
        <translation>&amp;Copier pour le modèle</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>&amp;Enregistrer en CSV…</translation>
    </message>
    <message>
        <source>Table 3: Advisors and Advisees</source>
        <translation>Tableau 3&#xa0;: directeurs de thèse et personnes encadrées</translation>
    </message>
    <message>
        <source>Table 4: Co-authors and Collaborators</source>
        <translation>Tableau 4&#xa0;: coauteurs et collaborateurs</translation>
    </message>
    <message>
        <source>Table 5: Editors</source>
        <translation>Tableau 5&#xa0;: éditeurs</translation>
    </message>
    <message numerus="yes">
        <source>%n rows</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 without an affiliation</source>
        <translation>%1 sans affiliation</translation>
    </message>
    <message>
        <source>Separate A&amp;gain</source>
        <translation>D&amp;issocier</translation>
    </message>
    <message>
        <source>Paste &amp;Affiliations</source>
        <translation>Coller les &amp;affiliations</translation>
    </message>
    <message>
        <source>&amp;Import Affiliations…</source>
        <translation>I&amp;mporter les affiliations…</translation>
    </message>
    <message>
        <source>&amp;Fill NSF’s Template…</source>
        <translation>&amp;Remplir le modèle de la NSF…</translation>
    </message>
    <message>
        <source>Import Affiliations</source>
        <translation>Importer les affiliations</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Choose Your Copy of NSF’s Template</source>
        <translation>Choisir votre exemplaire du modèle de la NSF</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Rien n’a été collé.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Rien n’a été exporté.</translation>
    </message>
    <message>
        <source>Treat the selected rows as one person whose name is spelled in different ways</source>
        <translation>Traiter les lignes sélectionnées comme une seule personne dont le nom a plusieurs graphies</translation>
    </message>
    <message>
        <source>Separate the names that you merged with “Same Person”</source>
        <translation>Séparer les noms réunis avec «&#xa0;Même personne&#xa0;»</translation>
    </message>
    <message>
        <source>Paste one column to fill the list downwards from the selected row. If you paste names with their affiliations, each goes to the person of that name.</source>
        <translation>Collez une colonne pour remplir la liste à partir de la ligne sélectionnée. Si vous collez des noms avec leurs affiliations, chacune va à la personne de ce nom.</translation>
    </message>
    <message>
        <source>Copy affiliations from last year’s template or CSV file. Those that you entered yourself are kept.</source>
        <translation>Reprendre les affiliations du modèle ou du fichier CSV de l’an dernier. Celles que vous avez saisies sont conservées.</translation>
    </message>
    <message>
        <source>Choose a blank template or last year’s. Cursus fills it in and saves it as a new file.</source>
        <translation>Choisissez un modèle vierge ou celui de l’an dernier. Cursus le remplit et l’enregistre dans un nouveau fichier.</translation>
    </message>
    <message numerus="yes">
        <source>%n affiliations were filled in.</source>
        <translation>
            <numerusform>%n affiliation a été reprise.</numerusform>
            <numerusform>%n affiliations ont été reprises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lists of names include a group or “et al.”. The people behind these are not listed here.</source>
        <translation>
            <numerusform>%n liste de noms contient un groupe ou «&#xa0;et al.&#xa0;», dont les membres ne figurent pas ici.</numerusform>
            <numerusform>%n listes de noms contiennent un groupe ou «&#xa0;et al.&#xa0;», dont les membres ne figurent pas ici.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries do not count for these tables, such as a master’s student or an unfunded proposal. Hover here to see the names.</source>
        <translation>
            <numerusform>%n entrée ne compte pas pour ces tableaux, par exemple un étudiant de master ou une demande non financée. Survolez ce texte pour voir les noms.</numerusform>
            <numerusform>%n entrées ne comptent pas pour ces tableaux, par exemple un étudiant de master ou une demande non financée. Survolez ce texte pour voir les noms.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ColumnsDialog</name>
    <message>
        <source>Import a Spreadsheet</source>
        <translation>Importer un tableau</translation>
    </message>
    <message>
        <source>Each row is &amp;a</source>
        <translation>&amp;Nature des lignes</translation>
    </message>
    <message>
        <source>Choose a kind of entry</source>
        <translation>Choisir une nature d’entrée</translation>
    </message>
    <message>
        <source>Column &amp;names</source>
        <translation>Noms des &amp;colonnes</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>&amp;Dates</translation>
    </message>
    <message>
        <source>Choose how to read them</source>
        <translation>Choisir comment les lire</translation>
    </message>
    <message>
        <source>A&amp;mounts</source>
        <translation>&amp;Montants</translation>
    </message>
    <message>
        <source>Above each column is the field that it goes to. Change any that is wrong.</source>
        <translation>Au-dessus de chaque colonne figure son champ de destination. Corrigez-le au besoin.</translation>
    </message>
    <message>
        <source>The columns and their first cells</source>
        <translation>Les colonnes et leurs premières cellules</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>None: every row is an entry</source>
        <translation>Aucun&#xa0;: chaque ligne est une entrée</translation>
    </message>
    <message>
        <source>In line %1: %2</source>
        <translation>À la ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Field for column %1</source>
        <translation>Champ de la colonne %1</translation>
    </message>
    <message>
        <source>In %1 the day comes first</source>
        <translation>Dans %1, le jour vient en premier</translation>
    </message>
    <message>
        <source>In %1 the month comes first</source>
        <translation>Dans %1, le mois vient en premier</translation>
    </message>
    <message>
        <source>In %1 a point marks thousands, and a comma decimals</source>
        <translation>Dans %1, le point sépare les milliers, et la virgule les décimales</translation>
    </message>
    <message>
        <source>In %1 a comma marks thousands, and a point decimals</source>
        <translation>Dans %1, la virgule sépare les milliers, et le point les décimales</translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n entrée</numerusform>
            <numerusform>%n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheets of the workbook</source>
        <translation>Les feuilles du classeur</translation>
    </message>
    <message>
        <source>Nothing: leave this sheet out</source>
        <translation>Rien : ignorer cette feuille</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ignoré : %1</translation>
    </message>
    <message>
        <source>Choose above what kind of entry each row is.</source>
        <translation>Choisissez ci-dessus la nature des lignes.</translation>
    </message>
    <message>
        <source>Some cells can be read in two ways. Choose how above.</source>
        <translation>Certaines cellules se lisent de deux façons. Choisissez-en une ci-dessus.</translation>
    </message>
    <message>
        <source>Some cells in the sheet “%1” can be read in two ways.</source>
        <translation>Certaines cellules de la feuille «&#xa0;%1&#xa0;» peuvent se lire de deux façons.</translation>
    </message>
</context>
<context>
    <name>cursus::CropView</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Drag a frame to crop the picture. The arrow keys move the frame; with Shift, they resize it.</source>
        <translation>Tracez un cadre pour recadrer. Maj et les flèches le redimensionnent&#xa0;; les flèches seules le déplacent.</translation>
    </message>
</context>
<context>
    <name>cursus::DesignForm</name>
    <message>
        <source>This CV</source>
        <translation>Ce CV</translation>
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
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>Format de date</translation>
    </message>
    <message>
        <source>Sep 2025</source>
        <translation>sept. 2025</translation>
    </message>
    <message>
        <source>September 2025</source>
        <translation>septembre 2025</translation>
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
        <translation>3 sept. 2025</translation>
    </message>
    <message>
        <source>Page limit</source>
        <translation>Limite de pages</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Show the photo</source>
        <translation>Afficher la photo</translation>
    </message>
    <message>
        <source>Show personal details, such as the date of birth</source>
        <translation>Afficher les données personnelles (naissance, etc.)</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Mention finale</translation>
    </message>
    <message>
        <source>A place, printed at the end</source>
        <translation>Un lieu, imprimé à la fin</translation>
    </message>
    <message>
        <source>End with the date of the export</source>
        <translation>Terminer par la date de l’export</translation>
    </message>
    <message>
        <source>Change Paper</source>
        <translation>Changer de papier</translation>
    </message>
    <message>
        <source>Change Date Format</source>
        <translation>Changer de format de date</translation>
    </message>
    <message>
        <source>Change Page Limit</source>
        <translation>Modifier la limite de pages</translation>
    </message>
    <message>
        <source>Number Headings</source>
        <translation>Numéroter les titres</translation>
    </message>
    <message>
        <source>Show Personal Details</source>
        <translation>Afficher les données personnelles</translation>
    </message>
    <message>
        <source>Show Photo</source>
        <translation>Afficher la photo</translation>
    </message>
    <message>
        <source>Edit Closing</source>
        <translation>Modifier la mention finale</translation>
    </message>
    <message>
        <source>Date the Closing</source>
        <translation>Dater la mention finale</translation>
    </message>
    <message>
        <source>To keep two languages, duplicate this CV and change the copy.</source>
        <translation>Pour garder deux langues, dupliquez ce CV et modifiez la copie.</translation>
    </message>
    <message>
        <source>Heading numbers</source>
        <translation>Numéros de titre</translation>
    </message>
    <message>
        <source>Curl quotation marks and set dashes</source>
        <translation>Guillemets et tirets typographiques</translation>
    </message>
    <message>
        <source>Change Typography</source>
        <translation>Changer la typographie</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
</context>
<context>
    <name>cursus::DropInvitation</name>
    <message>
        <source>Drop your CV here</source>
        <translation>Déposez votre CV ici</translation>
    </message>
    <message>
        <source>A PDF, a LaTeX or Word file, a BibTeX file or a spreadsheet</source>
        <translation>Un PDF, un fichier LaTeX ou Word, un fichier BibTeX ou un classeur</translation>
    </message>
</context>
<context>
    <name>cursus::EditorPage</name>
    <message>
        <source>On every CV</source>
        <translation>Dans tous les CV</translation>
    </message>
    <message>
        <source>&amp;Only on this CV</source>
        <translation>Dans ce CV &amp;seulement</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Rien n’a été ajouté.</translation>
    </message>
</context>
<context>
    <name>cursus::EncodingDialog</name>
    <message>
        <source>Choose the Encoding</source>
        <translation>Choisir l’encodage</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>The lines that depend on the encoding</source>
        <translation>Les lignes qui dépendent de l’encodage</translation>
    </message>
    <message>
        <source>“%1” does not say how its letters are encoded. Choose the encoding in which the lines below read correctly.</source>
        <translation>«&#xa0;%1&#xa0;» n’indique pas comment ses lettres sont encodées. Choisissez l’encodage dans lequel les lignes ci-dessous se lisent correctement.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>cursus::EntryActions</name>
    <message>
        <source>Dup&amp;licate</source>
        <translation>D&amp;upliquer</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cou&amp;per</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>F&amp;ill Down</source>
        <translation>Recopier vers le bas</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Mo&amp;ve Up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Hide in This CV</source>
        <translation>Mas&amp;quer dans ce CV</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Marquer d’une étoile</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Ta&amp;g…</source>
        <translation>É&amp;tiqueter…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Mark as P&amp;eer Reviewed</source>
        <translation>Marquer «&#xa0;à comité de &amp;lecture&#xa0;»</translation>
    </message>
    <message>
        <source>Merge These Tw&amp;o…</source>
        <translation>Fusionner ces deux entrées…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Read Again or &amp;Split…</source>
        <translation>Relire ou d&amp;iviser…</translation>
    </message>
    <message numerus="yes">
        <source>Star %n Entries</source>
        <translation>
            <numerusform>Marquer %n entrée d’une étoile</numerusform>
            <numerusform>Marquer %n entrées d’une étoile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unstar %n Entries</source>
        <translation>
            <numerusform>Retirer l’étoile de %n entrée</numerusform>
            <numerusform>Retirer l’étoile de %n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Move to Section</source>
        <translation>Déplacer &amp;vers la rubrique</translation>
    </message>
    <message>
        <source>Change &amp;Kind</source>
        <translation>Changer de &amp;nature</translation>
    </message>
    <message>
        <source>Star: if a section is limited to a few entries, starred ones are chosen first</source>
        <translation>Étoile&#xa0;: si une rubrique est limitée à quelques entrées, celles à étoile sont choisies d’abord</translation>
    </message>
</context>
<context>
    <name>cursus::EntryComparison</name>
    <message>
        <source>The two versions</source>
        <translation>Les deux versions</translation>
    </message>
</context>
<context>
    <name>cursus::EntryForm</name>
    <message>
        <source>Fewer fields</source>
        <translation>Moins de champs</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>Plus de champs</translation>
    </message>
</context>
<context>
    <name>cursus::EntryListModel</name>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (périmée)</translation>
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
        <translation>Ajouter des publications à partir de BibTeX, de DOI, d’identifiants arXiv ou de PMID</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Autres actions</translation>
    </message>
    <message>
        <source>Section settings</source>
        <translation>Réglages de la rubrique</translation>
    </message>
    <message>
        <source>Tags to add</source>
        <translation>Étiquettes à ajouter</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Nothing here yet. An empty section does not print.</source>
        <translation>Rien pour l’instant. Une rubrique vide ne s’imprime pas.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n résultat</numerusform>
            <numerusform>%n résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>No entry has all of these words.</source>
        <translation>Aucune entrée ne contient tous ces mots.</translation>
    </message>
    <message>
        <source>Not on this CV</source>
        <translation>Hors de ce CV</translation>
    </message>
    <message>
        <source>To translate</source>
        <translation>À traduire</translation>
    </message>
    <message>
        <source>This CV shows every entry.</source>
        <translation>Ce CV affiche toutes les entrées.</translation>
    </message>
    <message>
        <source>Everything is translated.</source>
        <translation>Tout est traduit.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>A heading over the sections below it.</source>
        <translation>Un titre qui coiffe les rubriques suivantes.</translation>
    </message>
    <message>
        <source>As a &amp;Table</source>
        <translation>En tableau</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Show the entries as a table, to sort them and edit many at once</source>
        <translation>Afficher les entrées en tableau, pour les trier et en modifier plusieurs à la fois</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Rien n’a été collé.</translation>
    </message>
    <message>
        <source>Type tags, separated by commas, then Enter</source>
        <translation>Étiquettes à ajouter, séparées par des virgules, puis Entrée</translation>
    </message>
    <message>
        <source>No entries here. Only the section’s own text will print.</source>
        <translation>Aucune entrée ici. La rubrique s’imprime avec son propre texte.</translation>
    </message>
</context>
<context>
    <name>cursus::EntryTable</name>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Words to filter the table by</source>
        <translation>Mots pour filtrer le tableau</translation>
    </message>
    <message>
        <source>Entries to show</source>
        <translation>Entrées à afficher</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Table of entries</source>
        <translation>Tableau des entrées</translation>
    </message>
    <message>
        <source>The Usual Columns</source>
        <translation>Les colonnes habituelles</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>cursus::EntryTableModel</name>
    <message numerus="yes">
        <source>Fill %n Entries</source>
        <translation>
            <numerusform>Remplir %n entrée</numerusform>
            <numerusform>Remplir %n entrées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste into %n Entries</source>
        <translation>
            <numerusform>Coller dans %n entrée</numerusform>
            <numerusform>Coller dans %n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>On this CV</source>
        <translation>Sur ce CV</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>cursus::ExportFlow</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Et %n autre.</numerusform>
            <numerusform>Et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Rien n’a été exporté.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>Remplacer ces fichiers&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Save a Copy of “%1”</source>
        <translation>Enregistrer une copie de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The copy was not saved.</source>
        <translation>La copie n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>The Packet’s Parts as PDFs in a Folder…</source>
        <translation>Les pièces du dossier en PDF dans un répertoire…</translation>
    </message>
    <message>
        <source>All Documents to a Folder…</source>
        <translation>Tous les documents dans un répertoire…</translation>
    </message>
    <message>
        <source>Export All Documents</source>
        <translation>Exporter tous les documents</translation>
    </message>
    <message>
        <source>Export the Packet’s Parts</source>
        <translation>Exporter les pièces du dossier</translation>
    </message>
    <message>
        <source>Not all files were written.</source>
        <translation>Tous les fichiers n’ont pas été écrits.</translation>
    </message>
    <message>
        <source>Home Page as a Folder…</source>
        <translation>Page personnelle dans un dossier…</translation>
    </message>
    <message>
        <source>Export the Home Page</source>
        <translation>Exporter la page personnelle</translation>
    </message>
    <message>
        <source>Nothing was cut to meet the limit.</source>
        <translation>Rien n’a été coupé pour respecter la limite.</translation>
    </message>
    <message>
        <source>this file is your Cursus library; choose another name</source>
        <translation>ce fichier est votre bibliothèque Cursus&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>The file was written, but please note:</source>
        <translation>Le fichier a été écrit, mais attention&#xa0;:</translation>
    </message>
    <message>
        <source>The files were written, but please note:</source>
        <translation>Les fichiers ont été écrits, mais attention&#xa0;:</translation>
    </message>
</context>
<context>
    <name>cursus::FigureRow</name>
    <message>
        <source>For readers who cannot see it</source>
        <translation>Pour qui ne peut pas la voir</translation>
    </message>
    <message>
        <source>Before the text</source>
        <translation>Avant le texte</translation>
    </message>
    <message>
        <source>Remove Figure</source>
        <translation>Retirer la figure</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>After paragraph</source>
        <translation>Après le paragraphe</translation>
    </message>
    <message>
        <source>Edit Figure</source>
        <translation>Modifier la figure</translation>
    </message>
</context>
<context>
    <name>cursus::FindDialog</name>
    <message numerus="yes">
        <source>Send the &amp;titles of up to %n papers that lack a DOI, to complete them</source>
        <translation>
            <numerusform>Envoyer le &amp;titre de %n publication sans DOI pour la compléter</numerusform>
            <numerusform>Envoyer les &amp;titres de %n publications sans DOI au plus, pour les compléter</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Rec&amp;hercher</translation>
    </message>
    <message>
        <source>Find My Papers</source>
        <translation>Trouver mes publications</translation>
    </message>
    <message>
        <source>Authors of this name</source>
        <translation>Auteurs de ce nom</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Travaux</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Établissement</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Sujets</translation>
    </message>
    <message>
        <source>Optional; a free one from openalex.org allows more requests</source>
        <translation>Facultative&#xa0;; une clé gratuite d’openalex.org permet plus de requêtes</translation>
    </message>
    <message>
        <source>Cursus sends what you enter here to OpenAlex, an open index of research. You will review what it finds before anything changes.</source>
        <translation>Cursus envoie ce que vous saisissez ici à OpenAlex, un index ouvert de la recherche. Vous vérifierez les résultats avant toute modification.</translation>
    </message>
    <message>
        <source>&amp;ORCID iD or name</source>
        <translation>&amp;ORCID iD ou nom</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>C&amp;lé</translation>
    </message>
    <message>
        <source>Nothing was found: %1</source>
        <translation>Rien n’a été trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>OpenAlex knows no author of this name.</source>
        <translation>OpenAlex ne connaît aucun auteur de ce nom.</translation>
    </message>
    <message>
        <source>Enter your name or a valid ORCID iD.</source>
        <translation>Saisissez votre nom ou un ORCID iD valide.</translation>
    </message>
    <message>
        <source>Select yourself in the list of authors.</source>
        <translation>Sélectionnez-vous dans la liste des auteurs.</translation>
    </message>
</context>
<context>
    <name>cursus::FindFlow</name>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Papers Found at OpenAlex</source>
        <translation>Publications trouvées dans OpenAlex</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquant</translation>
    </message>
    <message>
        <source>Published or retracted</source>
        <translation>Paru ou rétracté</translation>
    </message>
    <message numerus="yes">
        <source>Fill in the &amp;affiliations of %n co-authors for NSF’s table</source>
        <translation>
            <numerusform>Renseigner l’a&amp;ffiliation de %n coauteur pour le tableau de la NSF</numerusform>
            <numerusform>Renseigner les a&amp;ffiliations de %n coauteurs pour le tableau de la NSF</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>If you untick a new paper, Cursus assumes that it is not yours and does not offer it again.</source>
        <translation>Une nouvelle publication décochée est considérée comme n’étant pas la vôtre et n’est plus proposée.</translation>
    </message>
</context>
<context>
    <name>cursus::FormatsForm</name>
    <message>
        <source>The CV in one column</source>
        <translation>Le CV sur une colonne</translation>
    </message>
    <message>
        <source>Home page with a column at the side</source>
        <translation>Page personnelle avec colonne latérale</translation>
    </message>
    <message>
        <source>Home page with a bar on top</source>
        <translation>Page personnelle avec barre en haut</translation>
    </message>
    <message>
        <source>Like the theme’s</source>
        <translation>Proche de celle du thème</translation>
    </message>
    <message>
        <source>Web page and Word</source>
        <translation>Page web et Word</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>CV to download</source>
        <translation>CV à télécharger</translation>
    </message>
    <message>
        <source>Font in Word</source>
        <translation>Police dans Word</translation>
    </message>
    <message>
        <source>Change Web Page</source>
        <translation>Modifier la page web</translation>
    </message>
    <message>
        <source>Change Font</source>
        <translation>Changer de police</translation>
    </message>
    <message>
        <source>Show e-mail addresses</source>
        <translation>Afficher les adresses e-mail</translation>
    </message>
    <message>
        <source>Show phone numbers</source>
        <translation>Afficher les téléphones</translation>
    </message>
    <message>
        <source>Show postal addresses</source>
        <translation>Afficher les adresses postales</translation>
    </message>
    <message>
        <source>Choose Contacts for the Web Page</source>
        <translation>Choisir les coordonnées de la page web</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Visitors can download this CV from your home page, if you export the page as a folder.</source>
        <translation>Les visiteurs peuvent télécharger ce CV depuis votre page, si vous l’exportez dans un dossier.</translation>
    </message>
</context>
<context>
    <name>cursus::FormulaLine</name>
    <message>
        <source>The formula in TeX</source>
        <translation>La formule en TeX</translation>
    </message>
    <message>
        <source>TeX such as \sqrt{n+1} or \ce{CO2}, then Enter</source>
        <translation>Du TeX comme \sqrt{n+1} ou \ce{CO2}, puis Entrée</translation>
    </message>
    <message>
        <source>The formula as it prints</source>
        <translation>La formule telle qu’elle s’imprime</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed.</source>
        <translation>Cursus ne connaît pas %1 et l’imprime tel quel.</translation>
    </message>
</context>
<context>
    <name>cursus::HeaderForm</name>
    <message>
        <source>Shows</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Choose What the Header Shows</source>
        <translation>Choisir le contenu de l’en-tête</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The header of “%1”</source>
        <translation>En-tête de «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>cursus::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Name of the version</source>
        <translation>Nom de la version</translation>
    </message>
    <message>
        <source>&amp;Save Version</source>
        <translation>&amp;Enregistrer la version</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>What differs from now</source>
        <translation>Différences avec l’état actuel</translation>
    </message>
    <message>
        <source>Then → now</source>
        <translation>Avant → maintenant</translation>
    </message>
    <message>
        <source>Restore &amp;Whole Version</source>
        <translation>Restaurer &amp;toute la version</translation>
    </message>
    <message>
        <source>Restore Selected &amp;Entries</source>
        <translation>Restaurer la &amp;sélection</translation>
    </message>
    <message>
        <source>Exported as a bundle</source>
        <translation>Exportée en paquet</translation>
    </message>
    <message>
        <source>Before a change to several entries</source>
        <translation>Avant la modification de plusieurs entrées</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>The history could not be read.</source>
        <translation>Impossible de lire l’historique.</translation>
    </message>
    <message>
        <source>Added since</source>
        <translation>Ajoutée depuis</translation>
    </message>
    <message>
        <source>Deleted since</source>
        <translation>Supprimée depuis</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Modifiée depuis</translation>
    </message>
    <message>
        <source>Sections or settings differ.</source>
        <translation>Des rubriques ou des réglages diffèrent.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Aucune différence.</translation>
    </message>
    <message>
        <source>The version was not saved.</source>
        <translation>La version n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Before a conflicting edit</source>
        <translation>Avant une modification en conflit</translation>
    </message>
    <message>
        <source>As first imported</source>
        <translation>Comme à la première importation</translation>
    </message>
    <message>
        <source>Exported as %1</source>
        <translation>Exporté sous %1</translation>
    </message>
    <message>
        <source>Name this version, such as “Sent to Northfield”</source>
        <translation>Nommez cette version, par exemple «&#xa0;Envoyé à Champnord&#xa0;»</translation>
    </message>
    <message>
        <source>From an imported bundle</source>
        <translation>État d’un paquet importé</translation>
    </message>
</context>
<context>
    <name>cursus::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>What the import does</source>
        <translation>Effets de l’import</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Untick what you do not want. You can undo the import afterwards.</source>
        <translation>Décochez ce que vous ne voulez pas. Vous pourrez annuler l’import ensuite.</translation>
    </message>
    <message>
        <source>&amp;Add to the profile “%1”</source>
        <translation>A&amp;jouter au profil «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Create the profile “%1”</source>
        <translation>&amp;Créer le profil «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Untick what you do not want.</source>
        <translation>Décochez ce que vous ne voulez pas.</translation>
    </message>
    <message>
        <source>You can undo the import afterwards.</source>
        <translation>Vous pourrez annuler l’import ensuite.</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Lecture impossible</translation>
    </message>
    <message>
        <source>Read, with a warning</source>
        <translation>Lecture avec avertissement</translation>
    </message>
    <message>
        <source>Deleted on the other computer</source>
        <translation>Supprimées sur l’autre ordinateur</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifiées</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouvelles</translation>
    </message>
    <message>
        <source>Deleted or left out earlier</source>
        <translation>Supprimées ou omises auparavant</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Déjà présentes</translation>
    </message>
    <message>
        <source>Import into the New Profile “%1”</source>
        <translation>Importer dans le nouveau profil « %1 »</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1 : %L2</translation>
    </message>
    <message>
        <source>Records that were merged with another</source>
        <translation>Notices fusionnées avec une autre</translation>
    </message>
    <message>
        <source>%1 stays; the file has: %2</source>
        <translation>%1 reste&#xa0;; le fichier indique&#xa0;: %2</translation>
    </message>
    <message>
        <source>Changed both here and in the file: tick to use the file’s value, untick to keep yours</source>
        <translation>Modifié ici et dans le fichier&#xa0;: cochez pour prendre la valeur du fichier, décochez pour garder la vôtre</translation>
    </message>
    <message>
        <source>Settings changed on both computers: tick to use the file’s, untick to keep yours</source>
        <translation>Réglages modifiés sur les deux ordinateurs&#xa0;: cochez pour prendre ceux du fichier, décochez pour garder les vôtres</translation>
    </message>
</context>
<context>
    <name>cursus::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>CVs, bibliographies and spreadsheets (%1);;All files (*)</source>
        <translation>CV, bibliographies et tableaux (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import an Unpacked LinkedIn or ORCID Export</source>
        <translation>Importer un export LinkedIn ou ORCID décompressé</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Fetch an ORCID Record</source>
        <translation>Récupérer une fiche ORCID</translation>
    </message>
    <message>
        <source>Cursus sends this iD, and nothing else, to ORCID:</source>
        <translation>Cursus envoie cet iD à ORCID, et rien d’autre&#xa0;:</translation>
    </message>
    <message>
        <source>Nothing was fetched.</source>
        <translation>Rien n’a été récupéré.</translation>
    </message>
    <message>
        <source>Fetching the record…</source>
        <translation>Récupération de la fiche…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Relire</translation>
    </message>
    <message>
        <source>&amp;Keep this file linked, and offer its later changes</source>
        <translation>&amp;Garder ce fichier lié et proposer ses modifications ultérieures</translation>
    </message>
    <message>
        <source>“%1” is not a valid ORCID iD: a digit is missing or wrong.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un ORCID iD valide&#xa0;: un chiffre manque ou est erroné.</translation>
    </message>
</context>
<context>
    <name>cursus::LayoutBox</name>
    <message>
        <source>As in the theme</source>
        <translation>Comme dans le thème</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Cards on the web page</source>
        <translation>Cartes sur la page web</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Complète</translation>
    </message>
    <message>
        <source>Two lines</source>
        <translation>Deux lignes</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>À la suite</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Une ligne</translation>
    </message>
    <message>
        <source>Year in the margin</source>
        <translation>Année en marge</translation>
    </message>
    <message>
        <source>Title as a label</source>
        <translation>Titre en libellé</translation>
    </message>
    <message>
        <source>Title first</source>
        <translation>Titre en premier</translation>
    </message>
    <message>
        <source>One paragraph</source>
        <translation>Un paragraphe</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Deux colonnes</translation>
    </message>
    <message>
        <source>Three columns</source>
        <translation>Trois colonnes</translation>
    </message>
    <message>
        <source>Rows of my own</source>
        <translation>Lignes personnalisées</translation>
    </message>
</context>
<context>
    <name>cursus::LayoutSettings</name>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Code and title</source>
        <translation>Code et titre</translation>
    </message>
    <message>
        <source>Whole reference</source>
        <translation>Référence entière</translation>
    </message>
    <message>
        <source>Reference without title</source>
        <translation>Référence sans le titre</translation>
    </message>
    <message>
        <source>Own field: %1</source>
        <translation>Champ personnel : %1</translation>
    </message>
    <message>
        <source>As in the theme</source>
        <translation>Comme dans le thème</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>The institution</source>
        <translation>L’établissement</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>Le titre</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>En entier</translation>
    </message>
    <message>
        <source>As an icon</source>
        <translation>Sous forme d’icône</translation>
    </message>
    <message>
        <source>As the title’s link</source>
        <translation>Comme lien du titre</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>Commencer par</translation>
    </message>
    <message>
        <source>In bold</source>
        <translation>En gras</translation>
    </message>
    <message>
        <source>Gather under</source>
        <translation>Réunir sous</translation>
    </message>
    <message>
        <source>Change Layout</source>
        <translation>Changer la disposition</translation>
    </message>
</context>
<context>
    <name>cursus::LetterFields</name>
    <message>
        <source>Recipient</source>
        <translation>Destinataire</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Établissement</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Salutation</source>
        <translation>Formule d’appel</translation>
    </message>
    <message>
        <source>Closing words</source>
        <translation>Formule finale</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Enclosures</source>
        <translation>Pièces jointes</translation>
    </message>
    <message>
        <source>Edit Letter</source>
        <translation>Modifier la lettre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Subject line</source>
        <translation>Objet</translation>
    </message>
</context>
<context>
    <name>cursus::LimitsEditor</name>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Most pages</source>
        <translation>Nombre maximal de pages</translation>
    </message>
    <message>
        <source>Most words</source>
        <translation>Nombre maximal de mots</translation>
    </message>
    <message>
        <source>Most characters, with spaces</source>
        <translation>Nombre maximal de caractères, espaces comprises</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Pages&#xa0;: %1</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Mots&#xa0;: %1</translation>
    </message>
    <message>
        <source>Characters: %1</source>
        <translation>Caractères&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>cursus::Lookup</name>
    <message>
        <source>the service answered with error %1</source>
        <translation>le service a répondu par l’erreur %1</translation>
    </message>
    <message>
        <source>%1 was not found; check it for a typing error</source>
        <translation>%1 est introuvable&#xa0;; vérifiez qu’il n’y a pas de faute de frappe</translation>
    </message>
    <message>
        <source>%1 is kept, to be looked up later: %2</source>
        <translation>%1 est conservé pour une recherche ultérieure&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is kept, but no details are available for it; please fill them in</source>
        <translation>%1 est conservé, mais aucun détail n’est disponible&#xa0;; veuillez les compléter</translation>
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
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Pu&amp;blications</source>
        <translation>Pu&amp;blications</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>R&amp;ubrique</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Import a CV, a bibliography or a spreadsheet from a file</source>
        <translation>Importer un CV, une bibliographie ou un tableau à partir d’un fichier</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Paste a &amp;CV…</source>
        <translation>Coller un &amp;CV…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Fetch an &amp;ORCID Record…</source>
        <translation>Récupérer une fiche &amp;ORCID…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>Importer un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;Add from BibTeX or DOIs…</source>
        <translation>&amp;Ajouter par BibTeX ou DOI…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Look Up Missing Details…</source>
        <translation>&amp;Rechercher les données manquantes…</translation>
    </message>
    <message>
        <source>&amp;Merge Preprints…</source>
        <translation>&amp;Fusionner les prépublications…</translation>
    </message>
    <message>
        <source>Export &amp;Again</source>
        <translation>Exporter de &amp;nouveau</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Print Pre&amp;view…</source>
        <translation>&amp;Aperçu avant impression…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Rec&amp;hercher</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>&amp;Add Entry</source>
        <translation>A&amp;jouter une entrée</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add an entry to this section (Ctrl+N)</source>
        <translation>Ajouter une entrée à cette rubrique (Ctrl+N)</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Présentation</translation>
    </message>
    <message>
        <source>Theme, citation style, paper and language of this CV</source>
        <translation>Thème, style de citation, papier et langue de ce CV</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Things to &amp;Check</source>
        <translation>Points à &amp;vérifier</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>Volet &amp;suivant</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;About Cursus</source>
        <translation>À &amp;propos de Cursus</translation>
    </message>
    <message>
        <source>Today’s backup could not be made: %1</source>
        <translation>La sauvegarde du jour a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>The profile could not be opened.</source>
        <translation>Impossible d’ouvrir le profil.</translation>
    </message>
    <message>
        <source>Search the profile</source>
        <translation>Rechercher dans le profil</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>%1 (Ctrl+Z undoes it)</source>
        <translation>%1 (Ctrl+Z pour annuler)</translation>
    </message>
    <message numerus="yes">
        <source>%n things to check</source>
        <translation>
            <numerusform>%n point à vérifier</numerusform>
            <numerusform>%n points à vérifier</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>Rien à vérifier</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir %1</translation>
    </message>
    <message>
        <source>CV: %1</source>
        <translation>CV&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your latest edits are not saved.</source>
        <translation>Vos dernières modifications ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>Enregistrer une &amp;copie…</translation>
    </message>
    <message>
        <source>Close and &amp;Lose Them</source>
        <translation>Fermer et les &amp;perdre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Lan&amp;gue</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>Show the Web Page in a Browser</source>
        <translation>Afficher la page web dans un navigateur</translation>
    </message>
    <message>
        <source>Export as a &amp;Workbook…</source>
        <translation>&amp;Exporter en classeur…</translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation>Rechercher et remplacer…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Venues, Organi&amp;zations and People…</source>
        <translation>Revues, organismes et personnes…</translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation>Vérifier l’orthographe</translation>
    </message>
    <message>
        <source>What I Sent…</source>
        <translation>Ce que j’ai envoyé…</translation>
    </message>
    <message>
        <source>&amp;Find My Papers…</source>
        <translation>&amp;Trouver mes publications…</translation>
    </message>
    <message>
        <source>&amp;Linked Files and Kept Exports…</source>
        <translation>Fic&amp;hiers liés et exports suivis…</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>Actua&amp;liser</translation>
    </message>
    <message>
        <source>Read the linked files, and write the kept exports again</source>
        <translation>Lire les fichiers liés et réécrire les exports suivis</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>The file was written, but no copy could be kept in the library: %1</source>
        <translation>Le fichier est écrit, mais la bibliothèque n’en a pas gardé de copie&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>cursus::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manuel (en anglais)</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Pages du manuel</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Rechercher dans le manuel</translation>
    </message>
</context>
<context>
    <name>cursus::MergeDialog</name>
    <message>
        <source>Merge Two Entries</source>
        <translation>Fusionner deux entrées</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>The merged entry keeps the details of both. Where they disagree, tick the value to use. The other value goes into the entry’s private notes.</source>
        <translation>L’entrée fusionnée garde ce que chacune contient. En cas de désaccord, cochez la valeur à utiliser. L’autre va dans ses notes privées.</translation>
    </message>
</context>
<context>
    <name>cursus::NameListModel</name>
    <message>
        <source>Given</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>van</source>
        <translation>de</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Jr.</source>
        <translation>Jr</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Moi</translation>
    </message>
    <message>
        <source>Given names</source>
        <translation>Prénoms</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Particule</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nom de famille</translation>
    </message>
    <message>
        <source>Suffix</source>
        <translation>Suffixe</translation>
    </message>
    <message>
        <source>A group, or a name without parts</source>
        <translation>Un groupe, ou un nom d’un seul tenant</translation>
    </message>
    <message>
        <source>Equal contribution</source>
        <translation>Contribution égale</translation>
    </message>
    <message>
        <source>Corresponding author</source>
        <translation>Auteur correspondant</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Étudiant·e</translation>
    </message>
    <message>
        <source>Presenter</source>
        <translation>Orateur·rice</translation>
    </message>
    <message>
        <source>This is my name, which prints in bold</source>
        <translation>C’est moi&#xa0;; ce nom s’imprime en gras</translation>
    </message>
</context>
<context>
    <name>cursus::NamesDialog</name>
    <message>
        <source>Venues, Organizations and People</source>
        <translation>Revues, organismes et personnes</translation>
    </message>
    <message>
        <source>&amp;Venues</source>
        <translation>&amp;Revues</translation>
    </message>
    <message>
        <source>&amp;Organizations</source>
        <translation>&amp;Organismes</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>&amp;Personnes</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Select a name to change it everywhere, or several to merge them.</source>
        <translation>Sélectionnez un nom pour le changer partout, ou plusieurs pour les fusionner.</translation>
    </message>
    <message>
        <source>&amp;New name</source>
        <translation>&amp;Nouveau nom</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Reno&amp;mmer</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>Renommer en « %1 »</translation>
    </message>
</context>
<context>
    <name>cursus::NamesEditor</name>
    <message>
        <source>Correct the parts of the name</source>
        <translation>Corriger les parties du nom</translation>
    </message>
    <message>
        <source>Parts of the names</source>
        <translation>Parties des noms</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Ajouter un nom</translation>
    </message>
    <message>
        <source>Remove the name</source>
        <translation>Retirer le nom</translation>
    </message>
    <message>
        <source>Move the name up</source>
        <translation>Monter le nom</translation>
    </message>
    <message>
        <source>Move the name down</source>
        <translation>Descendre le nom</translation>
    </message>
    <message>
        <source>Show the names as a list, to correct them and mark your own</source>
        <translation>Corriger les noms dans une liste et indiquer le vôtre</translation>
    </message>
</context>
<context>
    <name>cursus::NewVariantDialog</name>
    <message>
        <source>New CV</source>
        <translation>Nouveau CV</translation>
    </message>
    <message>
        <source>Kind of CV</source>
        <translation>Modèle de CV</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Lan&amp;gue</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>O&amp;rdre</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Plus récent d’abord</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Plus ancien d’abord</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>New Document</source>
        <translation>Nouveau document</translation>
    </message>
    <message>
        <source>All CVs use the same entries, so a correction appears in all of them.</source>
        <translation>Tous les CV puisent dans le même profil&#xa0;: une correction vaut donc pour tous.</translation>
    </message>
</context>
<context>
    <name>cursus::OfferList</name>
    <message>
        <source>Completions</source>
        <translation>Suggestions</translation>
    </message>
</context>
<context>
    <name>cursus::OpenAlexService</name>
    <message>
        <source>OpenAlex allows no more requests for now; try again tomorrow, or with a free key from openalex.org</source>
        <translation>OpenAlex n’accepte plus de requêtes pour l’instant&#xa0;; réessayez demain, ou avec une clé gratuite d’openalex.org</translation>
    </message>
    <message>
        <source>the service answered with error %1</source>
        <translation>le service a répondu par l’erreur %1</translation>
    </message>
    <message>
        <source>OpenAlex needs a valid key; you can get one for free at openalex.org</source>
        <translation>OpenAlex demande une clé valide, gratuite sur openalex.org</translation>
    </message>
    <message>
        <source>OpenAlex’s answer could not be understood</source>
        <translation>la réponse d’OpenAlex n’a pas pu être comprise</translation>
    </message>
</context>
<context>
    <name>cursus::OpeningPage</name>
    <message>
        <source>Opening the profile…</source>
        <translation>Ouverture du profil…</translation>
    </message>
</context>
<context>
    <name>cursus::OrcidLookup</name>
    <message>
        <source>ORCID has no such record</source>
        <translation>cette fiche n’existe pas sur ORCID</translation>
    </message>
    <message>
        <source>this ORCID record is locked or deactivated</source>
        <translation>cette fiche ORCID est verrouillée ou désactivée</translation>
    </message>
    <message>
        <source>ORCID is busy; try again later</source>
        <translation>ORCID est surchargé&#xa0;; réessayez plus tard</translation>
    </message>
    <message>
        <source>the service answered with error %1</source>
        <translation>le service a répondu par l’erreur %1</translation>
    </message>
    <message>
        <source>the answer is not an ORCID record</source>
        <translation>la réponse n’est pas une fiche ORCID</translation>
    </message>
    <message>
        <source>the authors of some works could not be fetched: %1</source>
        <translation>les auteurs de certains travaux n’ont pas pu être récupérés&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>cursus::PacketForm</name>
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>Ajouter une pièce</translation>
    </message>
    <message>
        <source>Export makes one PDF with a bookmark for each part, or a folder with a file for each.</source>
        <translation>L’export produit un PDF avec un signet par pièce, ou un répertoire avec un fichier par pièce.</translation>
    </message>
    <message>
        <source>Bookmark and file name</source>
        <translation>Signet et nom de fichier</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Format du papier</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>Renommer la pièce</translation>
    </message>
    <message>
        <source>Change Paper</source>
        <translation>Changer de papier</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Remove from Packet</source>
        <translation>Retirer du dossier</translation>
    </message>
    <message>
        <source>Attach a PDF…</source>
        <translation>Joindre un PDF…</translation>
    </message>
    <message>
        <source>Attach a PDF</source>
        <translation>Joindre un PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf);;All files (*)</source>
        <translation>Fichiers PDF (*.pdf);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The file was not attached.</source>
        <translation>Le fichier n’a pas été joint.</translation>
    </message>
    <message>
        <source>Move Part</source>
        <translation>Déplacer la pièce</translation>
    </message>
</context>
<context>
    <name>cursus::PaperSearch</name>
    <message>
        <source>the list ended early</source>
        <translation>la liste s’est arrêtée trop tôt</translation>
    </message>
    <message>
        <source>OpenAlex knows no author with this id; try your name instead</source>
        <translation>OpenAlex ne connaît aucun auteur ayant cet identifiant&#xa0;; essayez avec votre nom</translation>
    </message>
    <message numerus="yes">
        <source>%n papers were not searched for by their title: %1</source>
        <translation>
            <numerusform>%n publication n’a pas été cherchée par son titre&#xa0;: %1</numerusform>
            <numerusform>%n publications n’ont pas été cherchées par leur titre&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>OpenAlex’s answer could not be understood</source>
        <translation>la réponse d’OpenAlex n’a pas pu être comprise</translation>
    </message>
    <message>
        <source>only %1 of %2 works could be fetched: %3</source>
        <translation>seuls %1 travaux sur %2 sont arrivés&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>cursus::PassageEditor</name>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Write here, or paste from Word</source>
        <translation>Écrivez ici, ou collez depuis Word</translation>
    </message>
    <message>
        <source>Cite…</source>
        <translation>Citer…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Figure…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png);;All files (*)</source>
        <translation>Images (*.jpg *.jpeg *.png);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The picture could not be used.</source>
        <translation>Impossible d’utiliser cette image.</translation>
    </message>
</context>
<context>
    <name>cursus::PasteCvDialog</name>
    <message>
        <source>Paste a CV</source>
        <translation>Coller un CV</translation>
    </message>
    <message>
        <source>Copy all of a CV from Word, a PDF or a web page, and paste it here. Cells from a spreadsheet work too. It is read on this computer, and you can correct the result.</source>
        <translation>Copiez un CV entier depuis Word, un PDF ou une page web, et collez-le ici. Les cellules d’un tableur conviennent aussi. La lecture se fait sur cet ordinateur, et vous pourrez corriger le résultat.</translation>
    </message>
    <message>
        <source>The text of the CV</source>
        <translation>Texte du CV</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Use the page’s headings, italics and links</source>
        <translation>Utiliser les titres, les italiques et les liens de la page</translation>
    </message>
</context>
<context>
    <name>cursus::PasteDialog</name>
    <message>
        <source>Add Publications</source>
        <translation>Ajouter des publications</translation>
    </message>
    <message>
        <source>Paste BibTeX, RIS or PubMed records, or a list of DOIs, arXiv ids and PMIDs.</source>
        <translation>Collez des notices BibTeX, RIS ou PubMed, ou une liste de DOI, d’identifiants arXiv et de PMID.</translation>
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
        <translation>Format reconnu&#xa0;: %1. La lecture se fait sur cet ordinateur.</translation>
    </message>
    <message numerus="yes">
        <source>Looking up sends %n identifiers, and nothing else, to doi.org or PubMed.</source>
        <translation>
            <numerusform>La recherche envoie %n identifiant, et rien d’autre, à doi.org ou à PubMed.</numerusform>
            <numerusform>La recherche envoie %n identifiants, et rien d’autre, à doi.org ou à PubMed.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is read on this computer, as a list of references.</source>
        <translation>Ce texte est lu sur cet ordinateur, comme une liste de références.</translation>
    </message>
    <message numerus="yes">
        <source>%n lines hold no DOI, arXiv id or PMID, and will be left out.</source>
        <translation>
            <numerusform>%n ligne ne contient ni DOI, ni identifiant arXiv, ni PMID, et sera omise.</numerusform>
            <numerusform>%n lignes ne contiennent ni DOI, ni identifiant arXiv, ni PMID, et seront omises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Look Up</source>
        <translation>Rechercher</translation>
    </message>
</context>
<context>
    <name>cursus::PictureEditor</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recadrer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Choisir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png);;All files (*)</source>
        <translation>Images (*.jpg *.jpeg *.png);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The picture could not be used.</source>
        <translation>Impossible d’utiliser cette image.</translation>
    </message>
</context>
<context>
    <name>cursus::PlacedFieldsEditor</name>
    <message>
        <source>Add a field</source>
        <translation>Ajouter un champ</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Nouvelle ligne</translation>
    </message>
    <message>
        <source>Same line</source>
        <translation>Même ligne</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>In the margin</source>
        <translation>En marge</translation>
    </message>
    <message>
        <source>Type style</source>
        <translation>Style de caractère</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Italique</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
</context>
<context>
    <name>cursus::PlacementForm</name>
    <message>
        <source>On these CVs</source>
        <translation>Dans ces CV</translation>
    </message>
    <message>
        <source>Text on this CV</source>
        <translation>Texte sur ce CV</translation>
    </message>
    <message>
        <source>This section’s settings hide the entries’ text. Only what you type or tick here will print.</source>
        <translation>Les réglages de la rubrique masquent le texte des entrées. Seul ce que vous saisissez ou cochez ici s’imprime.</translation>
    </message>
</context>
<context>
    <name>cursus::PreprintDialog</name>
    <message>
        <source>Merge Preprints</source>
        <translation>Fusionner les prépublications</translation>
    </message>
    <message>
        <source>Preprint</source>
        <translation>Prépublication</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Version publiée</translation>
    </message>
    <message>
        <source>Merging keeps the published version, with the preprint’s id, links, marks and notes. You can undo it.</source>
        <translation>La fusion conserve la version publiée, avec l’identifiant, les liens, les marques et les notes de la prépublication. Vous pourrez l’annuler.</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Garder les deux</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>Keep Both Versions</source>
        <translation>Garder les deux versions</translation>
    </message>
    <message>
        <source>Is this one paper?</source>
        <translation>Est-ce le même article&#xa0;?</translation>
    </message>
    <message>
        <source>Is this one paper? (%1 to decide)</source>
        <translation>Est-ce le même article&#xa0;? (%1 à examiner)</translation>
    </message>
</context>
<context>
    <name>cursus::PreviewPane</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Aperçu des pages</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom ava&amp;nt</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Fit the Width</source>
        <translation>Ajuster à la &amp;largeur</translation>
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
        <translation>Mise en page…</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Rien n’a été imprimé.</translation>
    </message>
    <message>
        <source>Cursus cannot print attached PDFs. Export the packet as a PDF, and print that.</source>
        <translation>Cursus ne peut pas imprimer les PDF joints. Exportez le dossier en PDF et imprimez celui-ci.</translation>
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
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>Nouveau profil</translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation>Nom du profil&#xa0;:</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>Ouvrir l’&amp;exemple</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;upliquer</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historique…</translation>
    </message>
    <message>
        <source>&amp;Trash…</source>
        <translation>&amp;Corbeille…</translation>
    </message>
    <message>
        <source>My CV</source>
        <translation>Mon CV</translation>
    </message>
    <message>
        <source>The profile could not be opened.</source>
        <translation>Impossible d’ouvrir le profil.</translation>
    </message>
    <message>
        <source>The profile could not be created.</source>
        <translation>Impossible de créer le profil.</translation>
    </message>
    <message>
        <source>Rename Profile</source>
        <translation>Renommer le profil</translation>
    </message>
    <message>
        <source>Delete the profile “%1”?</source>
        <translation>Supprimer le profil «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>It stays in the trash for 30 days.</source>
        <translation>Il restera 30 jours dans la corbeille.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>The profile could not be deleted.</source>
        <translation>Impossible de supprimer le profil.</translation>
    </message>
</context>
<context>
    <name>cursus::ProseForm</name>
    <message>
        <source>Heading, if this part has one</source>
        <translation>Titre, si cette partie en a un</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>This part</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>The whole document</source>
        <translation>Le document entier</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Cite by</source>
        <translation>Citer selon</translation>
    </message>
    <message>
        <source>Change Limit</source>
        <translation>Modifier la limite</translation>
    </message>
    <message>
        <source>Edit Title</source>
        <translation>Modifier le titre</translation>
    </message>
    <message>
        <source>Change Numbers</source>
        <translation>Modifier la numérotation</translation>
    </message>
    <message>
        <source>A list of references at the end</source>
        <translation>Une bibliographie à la fin</translation>
    </message>
    <message>
        <source>The numbers of the CV “%1”</source>
        <translation>Les numéros du CV «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This is a draft. Check it against the rules in the funder’s call for proposals.</source>
        <translation>Ceci est un brouillon. Comparez-le aux règles de votre appel.</translation>
    </message>
</context>
<context>
    <name>cursus::PublicationFlow</name>
    <message>
        <source>There is nothing to look up.</source>
        <translation>Il n’y a rien à rechercher.</translation>
    </message>
    <message>
        <source>Every publication with a DOI, an arXiv id or a PMID has its title, authors and date.</source>
        <translation>Toutes les publications dotées d’un DOI, d’un identifiant arXiv ou d’un PMID ont leur titre, leurs auteurs et leur date.</translation>
    </message>
    <message>
        <source>There is nothing to merge.</source>
        <translation>Il n’y a rien à fusionner.</translation>
    </message>
    <message>
        <source>No preprint seems to have a published version in this profile.</source>
        <translation>Aucune prépublication ne semble avoir de version publiée dans ce profil.</translation>
    </message>
    <message>
        <source>Looking up publications…</source>
        <translation>Recherche des publications…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add Publications</source>
        <translation>Ajouter des publications</translation>
    </message>
    <message>
        <source>“%1” holds no DOI, arXiv id or PMID</source>
        <translation>«&#xa0;%1&#xa0;» ne contient ni DOI, ni identifiant arXiv, ni PMID</translation>
    </message>
</context>
<context>
    <name>cursus::ReplaceDialog</name>
    <message>
        <source>Match &amp;case</source>
        <translation>Respecter la &amp;casse</translation>
    </message>
    <message>
        <source>W&amp;hole words</source>
        <translation>&amp;Mots entiers</translation>
    </message>
    <message>
        <source>Find and Replace</source>
        <translation>Rechercher et remplacer</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Rec&amp;hercher</translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation>Remplacer &amp;par</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation>&amp;Dans</translation>
    </message>
    <message>
        <source>All fields</source>
        <translation>Tous les champs</translation>
    </message>
    <message numerus="yes">
        <source>%n fields will change.</source>
        <translation>
            <numerusform>%n champ sera modifié.</numerusform>
            <numerusform>%n champs seront modifiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to replace.</source>
        <translation>Il n’y a rien à remplacer.</translation>
    </message>
    <message numerus="yes">
        <source>Replace in %n Fields</source>
        <translation>
            <numerusform>Remplacer dans %n champ</numerusform>
            <numerusform>Remplacer dans %n champs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ReplacementModel</name>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Discipline</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuellement</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Ensuite</translation>
    </message>
</context>
<context>
    <name>cursus::ReviewDialog</name>
    <message>
        <source>Review the Imported Text</source>
        <translation>Relire le texte importé</translation>
    </message>
    <message>
        <source>Send Selection &amp;To</source>
        <translation>Envoyer la sélection &amp;vers</translation>
    </message>
    <message>
        <source>Put the selected words into a field of the open entry</source>
        <translation>Placer les mots sélectionnés dans un champ de l’entrée ouverte</translation>
    </message>
    <message>
        <source>&amp;Split at Cursor</source>
        <translation>&amp;Scinder au curseur</translation>
    </message>
    <message>
        <source>Begin a new entry where the cursor is</source>
        <translation>Commencer une nouvelle entrée à la position du curseur</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Ce qui a été lu</translation>
    </message>
    <message>
        <source>The entries that were read</source>
        <translation>Les entrées lues</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Nature</translation>
    </message>
    <message>
        <source>&amp;Join with Next</source>
        <translation>&amp;Joindre à la suivante</translation>
    </message>
    <message>
        <source>Read this entry and the next as one</source>
        <translation>Lire cette entrée et la suivante comme une seule</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Annuler (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Next Guess</source>
        <translation>&amp;Prochain doute</translation>
    </message>
    <message>
        <source>Go to the next entry that needs review (F8)</source>
        <translation>Aller à la prochaine entrée à relire (F8)</translation>
    </message>
    <message>
        <source>Looks &amp;Right</source>
        <translation>C’est co&amp;rrect</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n entrée</numerusform>
            <numerusform>%n entrées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of which %n are guesses</source>
        <translation>
            <numerusform>dont %n incertaine</numerusform>
            <numerusform>dont %n incertaines</numerusform>
        </translation>
    </message>
    <message>
        <source>none left to review</source>
        <translation>plus rien à relire</translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation>Perm&amp;uter</translation>
    </message>
    <message>
        <source>Read A&amp;gain</source>
        <translation>Re&amp;lire</translation>
    </message>
    <message>
        <source>Leave the selected entries out</source>
        <translation>Laisser de côté les entrées sélectionnées</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>The other entries of this section may need the same correction.</source>
        <translation>Les autres entrées de cette section ont peut-être besoin de la même correction.</translation>
    </message>
    <message>
        <source>%1 in &amp;All %2</source>
        <translation>%1 d&amp;ans les %2</translation>
    </message>
    <message>
        <source>Show the Te&amp;xt</source>
        <translation>Afficher le te&amp;xte</translation>
    </message>
    <message>
        <source>%1 could also be “%2”.</source>
        <translation>%1 pourrait aussi être « %2 ».</translation>
    </message>
    <message>
        <source>&amp;Use That</source>
        <translation>Ch&amp;oisir cela</translation>
    </message>
    <message>
        <source>The heading does not say what kind of entry this is.</source>
        <translation>Le titre de la section n’indique pas de quel type d’entrée il s’agit.</translation>
    </message>
    <message>
        <source>Read &amp;as %1</source>
        <translation>Lire c&amp;omme %1</translation>
    </message>
    <message>
        <source>It has no date, unlike its neighbours. It may belong to the entry above.</source>
        <translation>Elle n’a pas de date, contrairement à ses voisines. Elle appartient peut-être à l’entrée précédente.</translation>
    </message>
    <message>
        <source>Join with &amp;Previous</source>
        <translation>Joindre à la &amp;précédente</translation>
    </message>
    <message>
        <source>The import did not find: %1</source>
        <translation>L’import n’a pas trouvé : %1</translation>
    </message>
    <message>
        <source>“%2” may not belong in the field %1.</source>
        <translation>« %2 » n’a peut-être pas sa place dans le champ %1.</translation>
    </message>
    <message>
        <source>&amp;Move It Out of This Field</source>
        <translation>Le dé&amp;placer hors de ce champ</translation>
    </message>
    <message>
        <source>The field %1 may have too many words, or too few.</source>
        <translation>Le champ %1 a peut-être trop de mots, ou pas assez.</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are selected, but this form changes only the one that it shows.</source>
        <translation>
            <numerusform>%n entrée est sélectionnée, mais ce formulaire ne modifie que celle qu’il affiche.</numerusform>
            <numerusform>%n entrées sont sélectionnées, mais ce formulaire ne modifie que celle qu’il affiche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap the contents of two fields</source>
        <translation>Permuter le contenu de deux champs</translation>
    </message>
    <message>
        <source>Read the text again, without your corrections</source>
        <translation>Relire le texte, sans vos corrections</translation>
    </message>
    <message>
        <source>Mark this entry as reviewed, and go to the next guess (Ctrl+Enter)</source>
        <translation>Marquer cette entrée comme relue et passer à l’entrée incertaine suivante (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>This entry has an extra date, so it may really be several entries.</source>
        <translation>Il reste une date&#xa0;: il s’agit peut-être de plusieurs entrées.</translation>
    </message>
    <message>
        <source>Many words fit no field, so they went into the entry’s text.</source>
        <translation>Beaucoup de ses mots ne vont dans aucun champ et sont devenus son texte.</translation>
    </message>
</context>
<context>
    <name>cursus::RowsEditor</name>
    <message>
        <source>Web address</source>
        <translation>Adresse web</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Type of contact</source>
        <translation>Type de coordonnée</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Retirer la ligne</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Mois</translation>
    </message>
</context>
<context>
    <name>cursus::RuleForm</name>
    <message>
        <source>By a rule</source>
        <translation>Par une règle</translation>
    </message>
    <message>
        <source>Picked by hand</source>
        <translation>Manuelle</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Natures</translation>
    </message>
    <message>
        <source>None: only a heading</source>
        <translation>Aucune&#xa0;: simple titre de partie</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Peer reviewed only</source>
        <translation>À comité de lecture seulement</translation>
    </message>
    <message>
        <source>Imported files do not say what was peer reviewed. This marks every accepted journal article and conference paper.</source>
        <translation>Les fichiers importés n’indiquent pas ce qui est passé par un comité de lecture. Ce bouton marque tous les articles de revue et de conférence acceptés.</translation>
    </message>
    <message>
        <source>Where I am</source>
        <translation>Mon rang</translation>
    </message>
    <message>
        <source>Any author</source>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>First author</source>
        <translation>Premier auteur</translation>
    </message>
    <message>
        <source>Last author</source>
        <translation>Dernier auteur</translation>
    </message>
    <message>
        <source>First or last author</source>
        <translation>Premier ou dernier auteur</translation>
    </message>
    <message>
        <source>The only author</source>
        <translation>Unique auteur</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Number of years</source>
        <translation>Nombre d’années</translation>
    </message>
    <message>
        <source> years</source>
        <translation> ans</translation>
    </message>
    <message>
        <source>First year</source>
        <translation>Première année</translation>
    </message>
    <message>
        <source>any</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Dernière année</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search the entries to pick</source>
        <translation>Rechercher parmi les entrées à choisir</translation>
    </message>
    <message>
        <source>Entries to pick</source>
        <translation>Entrées à choisir</translation>
    </message>
    <message>
        <source>Also entries that another section shows</source>
        <translation>Inclure les entrées déjà affichées ailleurs</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Modifier la règle</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n entries)</source>
        <translation>
            <numerusform>%1 (%n entrée)</numerusform>
            <numerusform>%1 (%n entrées)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n Papers</source>
        <translation>
            <numerusform>Marquer %n article</numerusform>
            <numerusform>Marquer %n articles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget the %n Entries Added by Hand</source>
        <translation>
            <numerusform>Oublier %n entrée ajoutée à la main</numerusform>
            <numerusform>Oublier les %n entrées ajoutées à la main</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Tout décocher</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>Sélection</translation>
    </message>
</context>
<context>
    <name>cursus::SamplePages</name>
    <message>
        <source>Three CVs made from the sample</source>
        <translation>Trois CV tirés de l’exemple</translation>
    </message>
</context>
<context>
    <name>cursus::SaveBanner</name>
    <message>
        <source>Try &amp;Again</source>
        <translation>Réessa&amp;yer</translation>
    </message>
    <message>
        <source>Save a Cop&amp;y…</source>
        <translation>Enregistrer une c&amp;opie…</translation>
    </message>
    <message>
        <source>Your latest edits are not saved: %1 (%2). They stay in this window, and Cursus keeps trying.</source>
        <translation>Vos dernières modifications ne sont pas enregistrées&#xa0;: %1 (%2). Elles restent dans cette fenêtre, et Cursus continue d’essayer.</translation>
    </message>
</context>
<context>
    <name>cursus::SectionForm</name>
    <message>
        <source>Section settings</source>
        <translation>Réglages de la rubrique</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introduction</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Plus récent d’abord</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Plus ancien d’abord</translation>
    </message>
    <message>
        <source>As entered</source>
        <translation>Ordre de saisie</translation>
    </message>
    <message>
        <source>Forget the order set by hand</source>
        <translation>Oublier l’ordre manuel</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Grouper par</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numéros</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation>Croissants</translation>
    </message>
    <message>
        <source>Counting down</source>
        <translation>Décroissants</translation>
    </message>
    <message>
        <source>Up, each type apart: J1, J2, C1</source>
        <translation>Croissants, par type&#xa0;: J1, J2, C1</translation>
    </message>
    <message>
        <source>Down, each type apart: J2, J1, C1</source>
        <translation>Décroissants, par type&#xa0;: J2, J1, C1</translation>
    </message>
    <message>
        <source>Number prefix</source>
        <translation>Préfixe</translation>
    </message>
    <message>
        <source>J, for [J1] and [J2]</source>
        <translation>A, pour [A1] et [A2]</translation>
    </message>
    <message>
        <source>When empty</source>
        <translation>Si vide</translation>
    </message>
    <message>
        <source>Leave the section out</source>
        <translation>Omettre la rubrique</translation>
    </message>
    <message>
        <source>Start on a new page</source>
        <translation>Commencer sur une nouvelle page</translation>
    </message>
    <message>
        <source>Say how many, and how many as first author</source>
        <translation>Indiquer le total, et la part en premier auteur</translation>
    </message>
    <message>
        <source>Give the totals by status, currency and role</source>
        <translation>Donner les totaux par statut, devise et rôle</translation>
    </message>
    <message>
        <source>Print what recurs as one line with all its dates</source>
        <translation>Réunir les répétitions sur une ligne, avec leurs dates</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omettre</translation>
    </message>
    <message>
        <source>No field</source>
        <translation>Aucun champ</translation>
    </message>
    <message>
        <source>Printed under the heading</source>
        <translation>Imprimée sous le titre</translation>
    </message>
    <message>
        <source>Edit Introduction</source>
        <translation>Modifier l’introduction</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>Modifier l’ordre</translation>
    </message>
    <message>
        <source>Change Grouping</source>
        <translation>Modifier le regroupement</translation>
    </message>
    <message>
        <source>Change Numbers</source>
        <translation>Modifier la numérotation</translation>
    </message>
    <message>
        <source>Edit Number Prefix</source>
        <translation>Modifier le préfixe des numéros</translation>
    </message>
    <message>
        <source>Edit Text When Empty</source>
        <translation>Modifier le texte de la rubrique vide</translation>
    </message>
    <message>
        <source>Change Page Break</source>
        <translation>Modifier le saut de page</translation>
    </message>
    <message>
        <source>Show Counts</source>
        <translation>Afficher les décomptes</translation>
    </message>
    <message>
        <source>Show Totals</source>
        <translation>Afficher les totaux</translation>
    </message>
    <message>
        <source>Merge Repeats</source>
        <translation>Fusionner les répétitions</translation>
    </message>
    <message>
        <source>Leave Out Fields</source>
        <translation>Omettre des champs</translation>
    </message>
    <message>
        <source>Own field: %1</source>
        <translation>Champ libre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Which entries it includes</source>
        <translation>Les entrées qu’elle contient</translation>
    </message>
</context>
<context>
    <name>cursus::SectionListModel</name>
    <message>
        <source>Not on this CV</source>
        <translation>Hors de ce CV</translation>
    </message>
    <message>
        <source>To translate</source>
        <translation>À traduire</translation>
    </message>
    <message>
        <source>Hidden in this CV</source>
        <translation>Masquée dans ce CV</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
</context>
<context>
    <name>cursus::SectionPane</name>
    <message>
        <source>Sections</source>
        <translation>Rubriques</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Rubrique</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>Ajouter une rubrique</translation>
    </message>
    <message>
        <source>Rename and &amp;Settings</source>
        <translation>Titre et &amp;réglages</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Add Su&amp;bsection</source>
        <translation>Ajouter une &amp;sous-rubrique</translation>
    </message>
    <message>
        <source>&amp;Hide in This CV</source>
        <translation>Mas&amp;quer dans ce CV</translation>
    </message>
    <message>
        <source>&amp;Remove Section</source>
        <translation>Re&amp;tirer la rubrique</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>&amp;Add Section</source>
        <translation>&amp;Ajouter une rubrique</translation>
    </message>
    <message>
        <source>Custom Section</source>
        <translation>Rubrique libre</translation>
    </message>
    <message>
        <source>Heading over Other Sections</source>
        <translation>Titre de partie</translation>
    </message>
    <message>
        <source>&amp;Put Under</source>
        <translation>&amp;Placer sous</translation>
    </message>
    <message>
        <source>No Other Section</source>
        <translation>Aucune autre rubrique</translation>
    </message>
    <message numerus="yes">
        <source>Remove “%1” and delete its %n entries?</source>
        <translation>
            <numerusform>Retirer «&#xa0;%1&#xa0;» et supprimer %n entrée&#xa0;?</numerusform>
            <numerusform>Retirer «&#xa0;%1&#xa0;» et supprimer ses %n entrées&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep them in the profile but off this CV, hide the section instead.</source>
        <translation>Pour garder ses entrées dans le profil, mais hors de ce CV, masquez plutôt la rubrique.</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Masquer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Heading and Text</source>
        <translation>Titre et texte</translation>
    </message>
</context>
<context>
    <name>cursus::SelectionForm</name>
    <message>
        <source>(empty)</source>
        <translation>(vide)</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>Empty this field in all of them</source>
        <translation>Vider ce champ dans toutes</translation>
    </message>
    <message numerus="yes">
        <source>Editing %n entries</source>
        <translation>
            <numerusform>Modification de %n entrée</numerusform>
            <numerusform>Modification de %n entrées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %1 of %n Entries</source>
        <translation>
            <numerusform>Modifier %1 de %n entrée</numerusform>
            <numerusform>Modifier %1 de %n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>Different values</source>
        <translation>Valeurs différentes</translation>
    </message>
</context>
<context>
    <name>cursus::SentDialog</name>
    <message>
        <source>&amp;Save This File Again…</source>
        <translation>&amp;Réenregistrer ce fichier…</translation>
    </message>
    <message>
        <source>&amp;Export What Is New</source>
        <translation>&amp;Exporter les nouveautés</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Oublier</translation>
    </message>
    <message>
        <source>What I Sent</source>
        <translation>Ce que j’ai envoyé</translation>
    </message>
    <message>
        <source>Exported files</source>
        <translation>Fichiers exportés</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Document</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Nouveautés</translation>
    </message>
    <message>
        <source>The list could not be read.</source>
        <translation>La liste n’a pas pu être lue.</translation>
    </message>
    <message>
        <source>Each document that you export will be kept here.</source>
        <translation>Chaque document que vous exportez sera conservé ici.</translation>
    </message>
    <message>
        <source>Nothing is new since then</source>
        <translation>Rien de nouveau depuis</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are new or changed since then</source>
        <translation>
            <numerusform>%n entrée est nouvelle ou modifiée depuis</numerusform>
            <numerusform>%n entrées sont nouvelles ou modifiées depuis</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Rien n’a été exporté.</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>Oublier «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The library’s copy is deleted for good. The file that you exported stays where it is.</source>
        <translation>La copie de la bibliothèque est supprimée définitivement. Le fichier exporté reste où il est.</translation>
    </message>
    <message>
        <source>The library’s copy could not be deleted.</source>
        <translation>La copie de la bibliothèque n’a pas pu être supprimée.</translation>
    </message>
</context>
<context>
    <name>cursus::SentenceForm</name>
    <message>
        <source>Sentence</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Printed in this document only</source>
        <translation>N’apparaît que dans ce document</translation>
    </message>
</context>
<context>
    <name>cursus::SourcePages</name>
    <message>
        <source>The pages of the imported file</source>
        <translation>Les pages du fichier importé</translation>
    </message>
</context>
<context>
    <name>cursus::SourcePane</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>The imported text</source>
        <translation>Le texte importé</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Words that will not print</source>
        <translation>Mots qui ne seront pas imprimés</translation>
    </message>
    <message>
        <source>&amp;Make an Entry of It</source>
        <translation>En &amp;faire une entrée</translation>
    </message>
    <message>
        <source>Not Printed (%1)</source>
        <translation>Non imprimé (%1)</translation>
    </message>
    <message>
        <source>These words do not belong to any entry, so they will not print. They are kept in the header’s private notes.</source>
        <translation>Ces mots ne sont dans aucune entrée et ne seront pas imprimés. Ils vont dans les notes privées de l’en-tête.</translation>
    </message>
</context>
<context>
    <name>cursus::SpellingMarks</name>
    <message>
        <source>Add “%1” to My Words</source>
        <translation>Ajouter « %1 » à mes mots</translation>
    </message>
</context>
<context>
    <name>cursus::StatusLine</name>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message numerus="yes">
        <source>%n pages</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exporté vers %1</translation>
    </message>
    <message numerus="yes">
        <source>%n words</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::StyledEditor</name>
    <message>
        <source>Address of the link</source>
        <translation>Adresse du lien</translation>
    </message>
    <message>
        <source>Address of the link, then Enter; leave empty for no link</source>
        <translation>Adresse du lien, puis Entrée&#xa0;; laissez vide pour n’en mettre aucun</translation>
    </message>
</context>
<context>
    <name>cursus::StyledTextEdit</name>
    <message>
        <source>Bold</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Italique</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Keep Case in Citation Styles</source>
        <translation>Garder la casse dans les styles de citation</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>Exposant</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Indice</translation>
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
        <translation>Puces</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Nested Bullet</source>
        <translation>Sous-puce</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Souligné</translation>
    </message>
    <message>
        <source>Small Capitals</source>
        <translation>Petites capitales</translation>
    </message>
    <message>
        <source>Numbered List</source>
        <translation>Liste numérotée</translation>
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
        <translation>Fiche des financements en cours et demandés</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>F&amp;iche</translation>
    </message>
    <message>
        <source>&amp;Fill In</source>
        <translation>&amp;Compléter</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Financement</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Enregistrer sous</translation>
    </message>
    <message>
        <source>Support worksheet</source>
        <translation>Fiche des financements</translation>
    </message>
    <message>
        <source>Fill In…</source>
        <translation>Compléter…</translation>
    </message>
</context>
<context>
    <name>cursus::ThemeForm</name>
    <message>
        <source>Text font</source>
        <translation>Police du texte</translation>
    </message>
    <message>
        <source>Heading font</source>
        <translation>Police des titres</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Interligne</translation>
    </message>
    <message>
        <source>Between entries</source>
        <translation>Entre les entrées</translation>
    </message>
    <message>
        <source>Between sections</source>
        <translation>Entre les rubriques</translation>
    </message>
    <message>
        <source>Side margins</source>
        <translation>Marges latérales</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Haut et bas</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>At the left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Centré</translation>
    </message>
    <message>
        <source>Contacts at the right</source>
        <translation>Coordonnées à droite</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>In a left column</source>
        <translation>En colonne à gauche</translation>
    </message>
    <message>
        <source>After the title</source>
        <translation>Après le titre</translation>
    </message>
    <message>
        <source>Name and page number</source>
        <translation>Nom et n° de page</translation>
    </message>
    <message>
        <source>At the foot</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nulle part</translation>
    </message>
    <message>
        <source>With the date of this version</source>
        <translation>Avec la date de cette version</translation>
    </message>
    <message>
        <source>Justify and hyphenate the text</source>
        <translation>Justifier le texte, avec césure</translation>
    </message>
    <message>
        <source>Adjust Theme</source>
        <translation>Ajuster le thème</translation>
    </message>
    <message>
        <source>Type and spacing</source>
        <translation>Police et espacement</translation>
    </message>
    <message>
        <source>Old-style figures, if the font has them</source>
        <translation>Chiffres elzéviriens, si possible</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>From dense to airy</source>
        <translation>De dense à aéré</translation>
    </message>
    <message>
        <source>Show fonts and other details</source>
        <translation>Afficher les polices et autres détails</translation>
    </message>
    <message>
        <source> in</source>
        <translation> po</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rouille</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Sarcelle</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Marine</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Prune</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personnalisées</translation>
    </message>
    <message>
        <source>As in the theme</source>
        <translation>Comme dans le thème</translation>
    </message>
</context>
<context>
    <name>cursus::ThemeGallery</name>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Own Themes</source>
        <translation>Mes thèmes</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>&amp;Save as Own Theme…</source>
        <translation>Enregistrer dans mes &amp;thèmes…</translation>
    </message>
    <message>
        <source>&amp;Export to a File…</source>
        <translation>&amp;Exporter vers un fichier…</translation>
    </message>
    <message>
        <source>&amp;Import from a File…</source>
        <translation>&amp;Importer depuis un fichier…</translation>
    </message>
    <message>
        <source>&amp;Delete This Theme</source>
        <translation>&amp;Supprimer ce thème</translation>
    </message>
    <message>
        <source>&amp;Reset My Changes</source>
        <translation>&amp;Annuler mes modifications</translation>
    </message>
    <message>
        <source>Change Theme</source>
        <translation>Changer de thème</translation>
    </message>
    <message>
        <source>Save Theme</source>
        <translation>Enregistrer le thème</translation>
    </message>
    <message>
        <source>Name of the theme:</source>
        <translation>Nom du thème&#xa0;:</translation>
    </message>
    <message>
        <source>The theme could not be used.</source>
        <translation>Impossible d’utiliser ce thème.</translation>
    </message>
    <message>
        <source>Add Theme</source>
        <translation>Ajouter un thème</translation>
    </message>
    <message>
        <source>Export Theme</source>
        <translation>Exporter le thème</translation>
    </message>
    <message>
        <source>Themes (*.json)</source>
        <translation>Thèmes (*.json)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Rien n’a été exporté.</translation>
    </message>
    <message>
        <source>Import Theme</source>
        <translation>Importer un thème</translation>
    </message>
    <message>
        <source>Themes (*.json);;All files (*)</source>
        <translation>Thèmes (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Delete Theme</source>
        <translation>Supprimer le thème</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compact</translation>
    </message>
    <message>
        <source>Margin</source>
        <comment>a theme with dates in the margin</comment>
        <translation>En marge</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Registre</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Érudit</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Colonne</translation>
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
        <translation>Ici seulement</translation>
    </message>
    <message>
        <source>Keep this off every other CV</source>
        <translation>Tenir à l’écart de tous les autres CV</translation>
    </message>
</context>
<context>
    <name>cursus::Tr</name>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Chicago (notes and bibliography)</source>
        <translation>Chicago (notes et bibliographie)</translation>
    </message>
    <message>
        <source>there is no citation style “%1”; the styles are: %2</source>
        <translation>le style de citation «&#xa0;%1&#xa0;» n’existe pas&#xa0;; styles disponibles&#xa0;: %2</translation>
    </message>
    <message>
        <source>this style only points to another; use the file “%1.csl” instead</source>
        <translation>ce style ne fait que renvoyer à un autre&#xa0;; utilisez plutôt le fichier «&#xa0;%1.csl&#xa0;»</translation>
    </message>
    <message>
        <source>the style’s macros expand too far: the limit is %1 elements</source>
        <translation>le développement des macros du style est trop long&#xa0;: la limite est de %1 éléments</translation>
    </message>
    <message>
        <source>the style has no macro “%1”</source>
        <translation>le style n’a pas de macro «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the macro “%1” calls itself, in a cycle</source>
        <translation>la macro «&#xa0;%1&#xa0;» s’appelle elle-même en boucle</translation>
    </message>
    <message>
        <source>this XML is not a CSL citation style</source>
        <translation>ce XML n’est pas un style de citation CSL</translation>
    </message>
    <message>
        <source>the style has no layout for a bibliography</source>
        <translation>le style ne définit pas de mise en forme pour la bibliographie</translation>
    </message>
    <message>
        <source>Print what looks wrong in a CV; exit 3 if anything does.</source>
        <translation>Afficher ce qui semble erroné dans un CV&#xa0;; code 3 le cas échéant.</translation>
    </message>
    <message>
        <source>Check this profile of the library.</source>
        <translation>Vérifier ce profil de la bibliothèque.</translation>
    </message>
    <message>
        <source>The CV to check; else Full.</source>
        <translation>Le CV à vérifier&#xa0;; par défaut, Full.</translation>
    </message>
    <message>
        <source>name at least one file with publications</source>
        <translation>indiquez au moins un fichier de publications</translation>
    </message>
    <message>
        <source>there are no publications to cite</source>
        <translation>il n’y a aucune publication à citer</translation>
    </message>
    <message>
        <source>Print every reference on a line, as the style has it.</source>
        <translation>Afficher une référence par ligne, selon le style.</translation>
    </message>
    <message>
        <source>there is no profile “%1”; “cursus list profiles” shows the names</source>
        <translation>le profil «&#xa0;%1&#xa0;» n’existe pas&#xa0;; «&#xa0;cursus list profiles&#xa0;» affiche les noms</translation>
    </message>
    <message>
        <source>name either files or, with --profile, a profile of the library</source>
        <translation>indiquez soit des fichiers, soit, avec --profile, un profil de la bibliothèque</translation>
    </message>
    <message>
        <source>the profile has no variant “%1”; it has: %2</source>
        <translation>le profil n’a pas de CV «&#xa0;%1&#xa0;»&#xa0;; il contient&#xa0;: %2</translation>
    </message>
    <message>
        <source>there is no format “%1”; “cursus list formats” shows the names</source>
        <translation>le format «&#xa0;%1&#xa0;» n’existe pas&#xa0;; «&#xa0;cursus list formats&#xa0;» affiche les noms</translation>
    </message>
    <message>
        <source>the output would replace an input file or the library</source>
        <translation>la sortie remplacerait un fichier d’entrée ou la bibliothèque</translation>
    </message>
    <message>
        <source>The file to write; - for standard output.</source>
        <translation>Le fichier à écrire&#xa0;; - pour la sortie standard.</translation>
    </message>
    <message>
        <source>One of “list styles”, or a .csl file, for references.</source>
        <translation>Un style de «&#xa0;list styles&#xa0;», ou un fichier .csl, pour les références.</translation>
    </message>
    <message>
        <source>The kind of entry in a spreadsheet, or in a text without headings.</source>
        <translation>La nature des entrées d’un tableau, ou d’un texte sans titres.</translation>
    </message>
    <message>
        <source>The library; else CURSUS_LIBRARY, else your own.</source>
        <translation>La bibliothèque&#xa0;; sinon CURSUS_LIBRARY, sinon la vôtre.</translation>
    </message>
    <message>
        <source>Fail on any warning.</source>
        <translation>Échouer au moindre avertissement.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une commande ni un fichier</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Usage&#xa0;: %1</translation>
    </message>
    <message>
        <source>   or: %1</source>
        <translation>   ou&#xa0;: %1</translation>
    </message>
    <message>
        <source>Without a command, Cursus opens its window and offers to import the files.</source>
        <translation>Sans commande, Cursus ouvre sa fenêtre et propose d’importer les fichiers.</translation>
    </message>
    <message>
        <source>Commands, which need no display and each take --help:</source>
        <translation>Commandes (elles fonctionnent sans écran et acceptent toutes --help)&#xa0;:</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Exit codes: 0 done; 1 failed, with nothing changed; 2 wrong usage;
3 written in full, but over the page limit, or “check” found something.</source>
        <translation>Codes de sortie&#xa0;: 0 terminé&#xa0;; 1 échec, sans modification&#xa0;; 2 usage incorrect&#xa0;;
3 tout est écrit, mais avec trop de pages, ou «&#xa0;check&#xa0;» a relevé un problème.</translation>
    </message>
    <message>
        <source>the library’s file name is empty</source>
        <translation>le nom de fichier de la bibliothèque est vide</translation>
    </message>
    <message>
        <source>there is no kind of entry “%1”</source>
        <translation>la nature d’entrée «&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>the output cannot be written: %1</source>
        <translation>impossible d’écrire la sortie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Essayez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>stopped by --strict; nothing was written or changed</source>
        <translation>arrêt dû à --strict&#xa0;; rien n’a été écrit ni modifié</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2, not “%3”</source>
        <translation>--%1 attend un nombre entier à partir de %2, et non «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>--all-variants takes a folder for -o, and no --variant</source>
        <translation>--all-variants attend un dossier pour -o, et exclut --variant</translation>
    </message>
    <message>
        <source>one file of this format holds all variants; leave out --all-variants</source>
        <translation>dans ce format, un seul fichier contient tous les CV&#xa0;; omettez --all-variants</translation>
    </message>
    <message>
        <source>name the output with -o, or use “-o -” for standard output</source>
        <translation>indiquez la sortie avec -o, ou utilisez «&#xa0;-o -&#xa0;» pour la sortie standard</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter, not “%1”</source>
        <translation>--paper attend a4 ou letter, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>there is no language “%1”; the languages are: %2</source>
        <translation>la langue «&#xa0;%1&#xa0;» n’est pas proposée&#xa0;; langues disponibles&#xa0;: %2</translation>
    </message>
    <message>
        <source>Export this profile of the library.</source>
        <translation>Exporter ce profil de la bibliothèque.</translation>
    </message>
    <message>
        <source>One of “list formats”; else by OUT’s extension.</source>
        <translation>Un format de «&#xa0;list formats&#xa0;»&#xa0;; par défaut, selon l’extension de OUT.</translation>
    </message>
    <message>
        <source>One of “list themes”, or a theme file.</source>
        <translation>Un thème de «&#xa0;list themes&#xa0;», ou un fichier de thème.</translation>
    </message>
    <message>
        <source>The paper of a PDF.</source>
        <translation>Le format de papier d’un PDF.</translation>
    </message>
    <message>
        <source>The CV’s language, such as de.</source>
        <translation>La langue du CV, par exemple fr.</translation>
    </message>
    <message>
        <source>Leave out what ended before this year.</source>
        <translation>Omettre ce qui a pris fin avant cette année-là.</translation>
    </message>
    <message>
        <source>The columns of plain text; 0 for no wrapping.</source>
        <translation>La largeur du texte brut, en colonnes&#xa0;; 0 pour ne pas couper les lignes.</translation>
    </message>
    <message numerus="yes">
        <source>Would create the profile “%1” with %n entries.</source>
        <translation>
            <numerusform>Le profil «&#xa0;%1&#xa0;» serait créé avec %n entrée.</numerusform>
            <numerusform>Le profil «&#xa0;%1&#xa0;» serait créé avec %n entrées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Created the profile “%1” with %n entries.</source>
        <translation>
            <numerusform>Le profil «&#xa0;%1&#xa0;» a été créé avec %n entrée.</numerusform>
            <numerusform>Le profil «&#xa0;%1&#xa0;» a été créé avec %n entrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 already there</source>
        <translation>nouvelles&#xa0;: %1, modifiées&#xa0;: %2, déjà présentes&#xa0;: %3</translation>
    </message>
    <message>
        <source>, %1 deleted</source>
        <translation>, supprimées&#xa0;: %1</translation>
    </message>
    <message>
        <source>, %1 in conflict</source>
        <translation>, en conflit&#xa0;: %1</translation>
    </message>
    <message>
        <source>, %1 left out because you deleted or declined them</source>
        <translation>, omises car vous les avez supprimées ou refusées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Would merge into the profile “%1”: %2.</source>
        <translation>Les entrées seraient fusionnées dans le profil «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>Merged into the profile “%1”: %2.</source>
        <translation>Les entrées ont été fusionnées dans le profil «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>both copies changed “%1” of “%2”; “%3” is kept, and “%4” is in the history</source>
        <translation>les deux copies ont modifié «&#xa0;%1&#xa0;» dans «&#xa0;%2&#xa0;»&#xa0;; la valeur «&#xa0;%3&#xa0;» est conservée, et «&#xa0;%4&#xa0;» figure dans l’historique</translation>
    </message>
    <message>
        <source>name at least one file to import</source>
        <translation>indiquez au moins un fichier à importer</translation>
    </message>
    <message>
        <source>the profile’s name is empty</source>
        <translation>le nom du profil est vide</translation>
    </message>
    <message numerus="yes">
        <source>%n records repeated another, and were merged into it.</source>
        <translation>
            <numerusform>%n notice en double a été fusionnée.</numerusform>
            <numerusform>%n notices en double ont été fusionnées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preprints seem to have a published version; the window can merge them.</source>
        <translation>
            <numerusform>%n prépublication semble avoir une version publiée&#xa0;; la fenêtre permet de les fusionner.</numerusform>
            <numerusform>%n prépublications semblent avoir une version publiée&#xa0;; la fenêtre permet de les fusionner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Create a profile from files, or merge them into one.</source>
        <translation>Créer un profil à partir de fichiers, ou les fusionner dans un profil.</translation>
    </message>
    <message>
        <source>The profile to merge into, or the name of the new one.</source>
        <translation>Le profil dans lequel fusionner, ou le nom du nouveau profil.</translation>
    </message>
    <message>
        <source>Say what would happen, and change nothing.</source>
        <translation>Indiquer ce qui se passerait, sans rien modifier.</translation>
    </message>
    <message>
        <source>name the profile with --profile</source>
        <translation>indiquez le profil avec --profile</translation>
    </message>
    <message>
        <source>say what to list: profiles, variants, themes, styles or formats</source>
        <translation>précisez quoi lister&#xa0;: profiles, variants, themes, styles ou formats</translation>
    </message>
    <message>
        <source>Print one name a line.</source>
        <translation>Afficher un nom par ligne.</translation>
    </message>
    <message>
        <source>The profile whose variants, themes or styles to list.</source>
        <translation>Le profil dont il faut lister les CV, les thèmes ou les styles.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2025, 2025-09 or 2025-09-01, not “%2”</source>
        <translation>--%1 attend une date comme 2025, 2025-09 ou 2025-09-01, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>name the dates with --from and --to</source>
        <translation>indiquez les dates avec --from et --to</translation>
    </message>
    <message>
        <source>Report on this profile of the library.</source>
        <translation>Établir le rapport sur ce profil de la bibliothèque.</translation>
    </message>
    <message>
        <source>The last day; else today.</source>
        <translation>Le dernier jour&#xa0;; par défaut, aujourd’hui.</translation>
    </message>
    <message>
        <source>Suggested: the newest, with those that you led first. Choose your own for each proposal.</source>
        <translation>Suggestion&#xa0;: les plus récentes, à commencer par celles que vous avez menées. Faites votre propre choix pour chaque demande.</translation>
    </message>
    <message>
        <source>The form takes %1, so these are the newest of %2.</source>
        <translation>Le formulaire en accepte %1&#xa0;: voici les entrées les plus récentes, sur %2.</translation>
    </message>
    <message>
        <source>From an entry without a date</source>
        <translation>Provient d’une entrée sans date</translation>
    </message>
    <message>
        <source>“%1” in “%2” stands for people who are not listed</source>
        <translation>«&#xa0;%1&#xa0;» dans «&#xa0;%2&#xa0;» désigne des personnes qui ne sont pas listées</translation>
    </message>
    <message>
        <source>Advisor for “%1”; NSF asks only for PhD advisors</source>
        <translation>Direction pour «&#xa0;%1&#xa0;»&#xa0;; la NSF ne demande que les directeurs de thèse</translation>
    </message>
    <message>
        <source>The initials fit several people</source>
        <translation>Les initiales correspondent à plusieurs personnes</translation>
    </message>
    <message>
        <source>Also spelled %1</source>
        <translation>S’écrit aussi %1</translation>
    </message>
    <message>
        <source>Name missing: add the editors whom you work with to this service role</source>
        <translation>Nom manquant&#xa0;: ajoutez à cette responsabilité les éditeurs avec qui vous travaillez</translation>
    </message>
    <message>
        <source>Affiliation missing</source>
        <translation>Affiliation manquante</translation>
    </message>
    <message>
        <source>Rules as of %1, from: %2 (%3).</source>
        <translation>Règles en vigueur au %1, d’après&#xa0;: %2 (%3).</translation>
    </message>
    <message>
        <source>The expected date, %1, has passed.</source>
        <translation>La date prévue, %1, est passée.</translation>
    </message>
    <message>
        <source>It was granted before it was filed.</source>
        <translation>La délivrance précède le dépôt.</translation>
    </message>
    <message>
        <source>It is active, but ended more than a year ago.</source>
        <translation>Le statut est «&#xa0;En cours&#xa0;», mais la fin remonte à plus d’un an.</translation>
    </message>
    <message>
        <source>This date is far in the future.</source>
        <translation>Cette date est très loin dans le futur.</translation>
    </message>
    <message>
        <source>It has been under review for more than a year. Is that still so?</source>
        <translation>En cours d’évaluation depuis plus d’un an. Est-ce toujours le cas&#xa0;?</translation>
    </message>
    <message>
        <source>You are not among the authors. If you are, under another name, add that to the header’s other names.</source>
        <translation>Vous ne figurez pas parmi les auteurs. Si vous y figurez sous un autre nom, ajoutez-le aux autres noms de l’en-tête.</translation>
    </message>
    <message>
        <source>It seems to be a duplicate of “%1”.</source>
        <translation>Semble être un doublon de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It seems to be a duplicate: the preprint of “%1”.</source>
        <translation>Semble être un doublon&#xa0;: la prépublication de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The venue “%1” is spelled “%2” elsewhere.</source>
        <translation>Le support «&#xa0;%1&#xa0;» s’écrit ailleurs «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” ends before it starts.</source>
        <translation>«&#xa0;%1&#xa0;» se termine avant de commencer.</translation>
    </message>
    <message>
        <source>“%1” does not look like an e-mail address.</source>
        <translation>«&#xa0;%1&#xa0;» ne ressemble pas à une adresse e-mail.</translation>
    </message>
    <message>
        <source>“%1” is no valid ORCID iD: a digit is missing or wrong.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un ORCID iD valide&#xa0;: un chiffre manque ou est erroné.</translation>
    </message>
    <message>
        <source>“%1” is no DOI, which looks like 10.5555/12345678.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un DOI, qui a la forme 10.5555/12345678.</translation>
    </message>
    <message>
        <source>the kind “%1” is unknown; this is read as a custom entry</source>
        <translation>la nature «&#xa0;%1&#xa0;» est inconnue&#xa0;; l’entrée est lue comme une entrée libre</translation>
    </message>
    <message>
        <source>the entry names no kind; it is read as a custom entry</source>
        <translation>l’entrée n’indique pas sa nature&#xa0;; elle est lue comme une entrée libre</translation>
    </message>
    <message>
        <source>the nesting is too deep: the limit is %1 levels</source>
        <translation>l’imbrication est trop profonde&#xa0;: la limite est de %1 niveaux</translation>
    </message>
    <message>
        <source>the key “%1” is repeated; its value on line %2 is ignored</source>
        <translation>la clé «&#xa0;%1&#xa0;» est répétée&#xa0;; sa valeur à la ligne %2 est ignorée</translation>
    </message>
    <message>
        <source>a comma or a closing brace is missing</source>
        <translation>il manque une virgule ou une accolade fermante</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing</source>
        <translation>il manque une virgule ou un crochet fermant</translation>
    </message>
    <message>
        <source>nothing follows the last comma</source>
        <translation>rien ne suit la dernière virgule</translation>
    </message>
    <message>
        <source>a colon is missing after the key</source>
        <translation>il manque un deux-points après la clé</translation>
    </message>
    <message>
        <source>more text follows the end of the data</source>
        <translation>du texte suit la fin des données</translation>
    </message>
    <message>
        <source>the file ends before its JSON does; it may be truncated</source>
        <translation>le fichier s’arrête avant la fin du JSON&#xa0;; il est peut-être tronqué</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>ce JSON n’est pas valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>this object</source>
        <translation>cet objet</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>le texte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the value %1</source>
        <translation>la valeur %1</translation>
    </message>
    <message>
        <source>the key “%1” is unknown, so its value is not used</source>
        <translation>la clé «&#xa0;%1&#xa0;» est inconnue&#xa0;; sa valeur est donc ignorée</translation>
    </message>
    <message>
        <source>%1 does not fit here, so it is not used</source>
        <translation>%1 ne convient pas ici&#xa0;; il n’en est donc pas tenu compte</translation>
    </message>
    <message>
        <source>the format is not “cursus”</source>
        <translation>le format n’est pas «&#xa0;cursus&#xa0;»</translation>
    </message>
    <message>
        <source>the file is in format version %1, and this Cursus reads up to version %2; open it with a newer Cursus</source>
        <translation>le fichier est dans la version %1 du format, et ce Cursus lit jusqu’à la version %2&#xa0;; ouvrez-le avec un Cursus plus récent</translation>
    </message>
    <message>
        <source>this must be an object, in braces</source>
        <translation>il faut ici un objet, entre accolades</translation>
    </message>
    <message>
        <source>this must be a list, in square brackets</source>
        <translation>il faut ici une liste, entre crochets</translation>
    </message>
    <message>
        <source>there are too many entries: the limit is %1 in a profile</source>
        <translation>il y a trop d’entrées&#xa0;: la limite est de %1 par profil</translation>
    </message>
    <message>
        <source>a text is too long: the limit is %1 MiB</source>
        <translation>un texte est trop long&#xa0;: la limite est de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Organization</source>
        <translation>Organisme</translation>
    </message>
    <message>
        <source>Northfield Lab</source>
        <translation>Laboratoire Champnord</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Établissement</translation>
    </message>
    <message>
        <source>Northfield University</source>
        <translation>Université de Champnord</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Department, faculty or team</source>
        <translation>Département, faculté ou équipe</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Instance</translation>
    </message>
    <message>
        <source>Journal, society or committee</source>
        <translation>Revue, société savante ou comité</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Bergen, Norway</source>
        <translation>Grenoble, France</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>May 2025</source>
        <translation>mai 2025</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Sep 2021 – present</source>
        <translation>sept. 2021 – présent</translation>
    </message>
    <message>
        <source>Advisors</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Teo Marn, Uma Pell</source>
        <translation>Théo Marnel, Irma Pellois</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>125,000</source>
        <translation>125&#xa0;000</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Python, C++, Remote sensing</source>
        <translation>Python, C++, Télédétection</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Paragraphs or bullets</source>
        <translation>Paragraphes ou puces</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>Own fields</source>
        <translation>Champs libres</translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation>Notes privées</translation>
    </message>
    <message>
        <source>Never printed</source>
        <translation>Jamais imprimées</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>For sorting entries into sections</source>
        <translation>Pour répartir les entrées en rubriques</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>selected, industry</source>
        <translation>sélection, industrie</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>À relire</translation>
    </message>
    <message>
        <source>News item</source>
        <translation>Actualité</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Actualités</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Ice-sheet dynamics</source>
        <translation>Dynamique des calottes glaciaires</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Centre d’intérêt</translation>
    </message>
    <message>
        <source>Interests</source>
        <translation>Centres d’intérêt</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Diplôme</translation>
    </message>
    <message>
        <source>PhD</source>
        <translation>Doctorat</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Discipline</translation>
    </message>
    <message>
        <source>Geophysics</source>
        <translation>Géophysique</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Mention</translation>
    </message>
    <message>
        <source>With distinction</source>
        <translation>Très bien</translation>
    </message>
    <message>
        <source>Thesis</source>
        <translation>Thèse</translation>
    </message>
    <message>
        <source>Title of the thesis</source>
        <translation>Titre de la thèse ou du mémoire</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Fluid dynamics, Inverse problems</source>
        <translation>Dynamique des fluides, Problèmes inverses</translation>
    </message>
    <message>
        <source>Education</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Postdoctoral researcher</source>
        <translation>Chercheuse postdoctorale</translation>
    </message>
    <message>
        <source>About the organization</source>
        <translation>À propos de l’organisme</translation>
    </message>
    <message>
        <source>A few words on what it does</source>
        <translation>Quelques mots sur son activité</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Auteurs</translation>
    </message>
    <message>
        <source>Ila Voss*, Teo Marn*, Uma Pell</source>
        <translation>Léa Vauzel*, Théo Marnel*, Irma Pellois</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Journal article</source>
        <translation>Article de revue</translation>
    </message>
    <message>
        <source>Conference paper</source>
        <translation>Article de conférence</translation>
    </message>
    <message>
        <source>Workshop paper</source>
        <translation>Article d’atelier</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Poster</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Ouvrage</translation>
    </message>
    <message>
        <source>Edited volume</source>
        <translation>Direction d’ouvrage</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Chapitre d’ouvrage</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Compte rendu</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Preprint</source>
        <translation>Prépublication</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Jeu de données</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Logiciel</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Journal, conference or book</source>
        <translation>Revue, conférence ou ouvrage</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publié</translation>
    </message>
    <message>
        <source>In press</source>
        <translation>Sous presse</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Accepté</translation>
    </message>
    <message>
        <source>Under review</source>
        <translation>En cours d’évaluation</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Soumis</translation>
    </message>
    <message>
        <source>In preparation</source>
        <translation>En préparation</translation>
    </message>
    <message>
        <source>DOI</source>
        <translation>DOI</translation>
    </message>
    <message>
        <source>Short venue</source>
        <translation>Support abrégé</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>Sous la direction de</translation>
    </message>
    <message>
        <source>Translators</source>
        <translation>Traducteurs</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Édition</translation>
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
        <translation>À comité de lecture</translation>
    </message>
    <message>
        <source>Distinction</source>
        <translation>Distinction</translation>
    </message>
    <message>
        <source>Best Paper</source>
        <translation>Prix du meilleur article</translation>
    </message>
    <message>
        <source>Work reviewed or translated</source>
        <translation>Œuvre recensée ou traduite</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Printed after the reference</source>
        <translation>Imprimée après la référence</translation>
    </message>
    <message>
        <source>Other CSL variables</source>
        <translation>Autres variables CSL</translation>
    </message>
    <message>
        <source>Publication</source>
        <translation>Publication</translation>
    </message>
    <message>
        <source>Publications</source>
        <translation>Publications</translation>
    </message>
    <message>
        <source>Funder</source>
        <translation>Financeur</translation>
    </message>
    <message>
        <source>Polar Research Council</source>
        <translation>Conseil de la recherche polaire</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Principal investigator</source>
        <translation>Responsable scientifique</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Achevé</translation>
    </message>
    <message>
        <source>Not funded</source>
        <translation>Non financé</translation>
    </message>
    <message>
        <source>Own share</source>
        <translation>Part propre</translation>
    </message>
    <message>
        <source>Co-investigators</source>
        <translation>Coresponsables</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Financement</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>Financements</translation>
    </message>
    <message>
        <source>Awarded by</source>
        <translation>Décerné par</translation>
    </message>
    <message>
        <source>Glaciological Union</source>
        <translation>Union glaciologique</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Prix et distinctions</translation>
    </message>
    <message>
        <source>Keynote</source>
        <translation>Conférence plénière</translation>
    </message>
    <message>
        <source>Invited talk</source>
        <translation>Communication invitée</translation>
    </message>
    <message>
        <source>Contributed talk</source>
        <translation>Communication orale</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Conference or seminar</source>
        <translation>Colloque ou séminaire</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Intervenants</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Communication</translation>
    </message>
    <message>
        <source>Talks</source>
        <translation>Communications</translation>
    </message>
    <message>
        <source>Course code</source>
        <translation>Code du cours</translation>
    </message>
    <message>
        <source>Instructor</source>
        <translation>Responsable du cours</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Undergraduate</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Semestres</translation>
    </message>
    <message>
        <source>Fall 2023; Fall 2024</source>
        <translation>2023/24&#xa0;; 2024/25</translation>
    </message>
    <message>
        <source>Enrolment</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Teaching</source>
        <translation>Enseignement</translation>
    </message>
    <message>
        <source>Main advisor</source>
        <translation>Direction principale</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Devenir</translation>
    </message>
    <message>
        <source>Now a postdoc at Northfield Lab</source>
        <translation>En postdoctorat au laboratoire Champnord</translation>
    </message>
    <message>
        <source>Advisee</source>
        <translation>Personne encadrée</translation>
    </message>
    <message>
        <source>Advising</source>
        <translation>Encadrement</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>Lab, company or course</source>
        <translation>Laboratoire, entreprise ou cours</translation>
    </message>
    <message>
        <source>Maintainer</source>
        <translation>Responsable du développement</translation>
    </message>
    <message>
        <source>A trial’s registry id</source>
        <translation>Numéro d’enregistrement d’un essai</translation>
    </message>
    <message>
        <source>Best Poster finalist</source>
        <translation>Finaliste du prix du meilleur poster</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projets</translation>
    </message>
    <message>
        <source>Inventors</source>
        <translation>Inventeurs</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Office</translation>
    </message>
    <message>
        <source>European Patent Office</source>
        <translation>Office européen des brevets</translation>
    </message>
    <message>
        <source>Granted</source>
        <translation>Délivré</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Expiré</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Déposé</translation>
    </message>
    <message>
        <source>Patent</source>
        <translation>Brevet</translation>
    </message>
    <message>
        <source>Patents</source>
        <translation>Brevets</translation>
    </message>
    <message>
        <source>Associate editor</source>
        <translation>Éditrice associée</translation>
    </message>
    <message>
        <source>Editorial</source>
        <translation>Activité éditoriale</translation>
    </message>
    <message>
        <source>Committee</source>
        <translation>Comité</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Expertise</translation>
    </message>
    <message>
        <source>Institutional</source>
        <translation>Responsabilité administrative</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Fonction de direction</translation>
    </message>
    <message>
        <source>Outreach</source>
        <translation>Diffusion des savoirs</translation>
    </message>
    <message>
        <source>Volunteer</source>
        <translation>Bénévolat</translation>
    </message>
    <message>
        <source>Editors you work with</source>
        <translation>Vos coéditeurs</translation>
    </message>
    <message>
        <source>For the list of collaborators; never printed</source>
        <translation>Pour la liste des collaborateurs&#xa0;; jamais imprimés</translation>
    </message>
    <message>
        <source>Service role</source>
        <translation>Responsabilité</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Responsabilités collectives</translation>
    </message>
    <message>
        <source>Fellow</source>
        <translation>Membre titulaire</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Société savante</translation>
    </message>
    <message>
        <source>Memberships</source>
        <translation>Sociétés savantes</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificat</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Autorisation d’exercice</translation>
    </message>
    <message>
        <source>Board certification</source>
        <translation>Qualification de spécialiste</translation>
    </message>
    <message>
        <source>Issued by</source>
        <translation>Délivré par</translation>
    </message>
    <message>
        <source>Jurisdiction</source>
        <translation>Territoire</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certifications</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Programming</source>
        <translation>Programmation</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Compétence</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espagnol</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>Courant</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Sous-titre</translation>
    </message>
    <message>
        <source>Custom entry</source>
        <translation>Entrée libre</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Divers</translation>
    </message>
    <message>
        <source>Professor</source>
        <translation>Professeure</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Références</translation>
    </message>
    <message>
        <source>Your name, as it should print</source>
        <translation>Votre nom, tel qu’il doit s’imprimer</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Titre avant le nom</translation>
    </message>
    <message>
        <source>Prof. Dr.</source>
        <translation>Pr</translation>
    </message>
    <message>
        <source>Post-nominals</source>
        <translation>Titres après le nom</translation>
    </message>
    <message>
        <source>PhD, FRS</source>
        <translation>PhD, HDR</translation>
    </message>
    <message>
        <source>Other names in print</source>
        <translation>Autres noms d’auteur</translation>
    </message>
    <message>
        <source>Ila Voss-Renn</source>
        <translation>Léa Vauzel-Renne</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>Accroche</translation>
    </message>
    <message>
        <source>PhD student in Geophysics</source>
        <translation>Doctorante en géophysique</translation>
    </message>
    <message>
        <source>Affiliations</source>
        <translation>Affiliations</translation>
    </message>
    <message>
        <source>Department and university, one a line</source>
        <translation>Département et université, un par ligne</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>A few sentences on your work</source>
        <translation>Quelques phrases sur vos travaux</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Disponibilité</translation>
    </message>
    <message>
        <source>Open to internships in summer 2027</source>
        <translation>Disponible pour un stage à l’été 2027</translation>
    </message>
    <message>
        <source>Personal details</source>
        <translation>Données personnelles</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>Other spellings</source>
        <translation>Autres graphies</translation>
    </message>
    <message>
        <source>Affiliation</source>
        <translation>Affiliation</translation>
    </message>
    <message>
        <source>My student</source>
        <translation>Sous ma direction</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Collègue</translation>
    </message>
    <message>
        <source>this is not a text file: it has binary data at byte %1</source>
        <translation>ce n’est pas un fichier texte&#xa0;: il contient des données binaires à l’octet %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Translate %1</source>
        <translation>Traduire «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Entries</source>
        <translation>
            <numerusform>Supprimer %n entrée</numerusform>
            <numerusform>Supprimer %n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge Preprint</source>
        <translation>Fusionner la prépublication</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n Entries</source>
        <translation>
            <numerusform>Restaurer %n entrée</numerusform>
            <numerusform>Restaurer %n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Version</source>
        <translation>Restaurer la version</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n Entries as Peer Reviewed</source>
        <translation>
            <numerusform>Marquer %n entrée «&#xa0;à comité de lecture&#xa0;»</numerusform>
            <numerusform>Marquer %n entrées «&#xa0;à comité de lecture&#xa0;»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tag %n Entries</source>
        <translation>
            <numerusform>Étiqueter %n entrée</numerusform>
            <numerusform>Étiqueter %n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Kind to %1</source>
        <translation>Changer la nature en «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Entries</source>
        <translation>
            <numerusform>Déplacer %n entrée</numerusform>
            <numerusform>Déplacer %n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the academic year %1</source>
        <translation>Lu comme l’année universitaire %1</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Lu comme %1</translation>
    </message>
    <message numerus="yes">
        <source>Read as %n names: %1</source>
        <translation>
            <numerusform>Lu comme %n nom&#xa0;: %1</numerusform>
            <numerusform>Lu comme %n noms&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>To review</source>
        <translation>À relire</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Nouvelle entrée (%1)</translation>
    </message>
    <message>
        <source>Bring Back Dismissed</source>
        <translation>Réafficher les points ignorés</translation>
    </message>
    <message>
        <source>Note Affiliation</source>
        <translation>Noter l’affiliation</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Fusionner des personnes</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>custom entries</source>
        <translation>entrées libres</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>entrées</translation>
    </message>
    <message>
        <source>peer-reviewed %1</source>
        <translation>%1 à comité de lecture</translation>
    </message>
    <message>
        <source>%1 of this year</source>
        <translation>%1 de cette année</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the last %n years</source>
        <translation>
            <numerusform>%1 depuis %n an</numerusform>
            <numerusform>%1 des %n dernières années</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 à %3</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 depuis %2</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 jusqu’en %2</translation>
    </message>
    <message>
        <source>%1 where I am first author</source>
        <translation>%1 dont je suis premier auteur</translation>
    </message>
    <message>
        <source>%1 where I am last author</source>
        <translation>%1 dont je suis dernier auteur</translation>
    </message>
    <message>
        <source>%1 where I am first or last author</source>
        <translation>%1 dont je suis premier ou dernier auteur</translation>
    </message>
    <message>
        <source>%1 where I am the only author</source>
        <translation>%1 dont je suis l’unique auteur</translation>
    </message>
    <message>
        <source>%1: the newest %2</source>
        <translation>%1&#xa0;: %2 au plus, par date décroissante</translation>
    </message>
    <message>
        <source>%1: the oldest %2</source>
        <translation>%1&#xa0;: %2 au plus, par date croissante</translation>
    </message>
    <message>
        <source>%1: the first %2</source>
        <translation>%1&#xa0;: %2 au plus, dans l’ordre de saisie</translation>
    </message>
    <message>
        <source>A heading, with no entries of its own</source>
        <translation>Un titre de partie, sans entrées propres</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of the window’s language</comment>
        <translation>fr</translation>
    </message>
    <message>
        <source>%1 picked by hand</source>
        <translation>%1&#xa0;: sélection manuelle</translation>
    </message>
    <message>
        <source>without a status</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>%1 that are %2</source>
        <translation>%1 (statut&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1, in the category %2</source>
        <translation>%1, dans la catégorie %2</translation>
    </message>
    <message>
        <source>%1, tagged %2</source>
        <translation>%1, avec l’étiquette %2</translation>
    </message>
    <message>
        <source>Not marked as peer reviewed</source>
        <translation>Non marquée «&#xa0;à comité de lecture&#xa0;»</translation>
    </message>
    <message>
        <source>Outside the section’s years</source>
        <translation>Hors de la période de la rubrique</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>Décochée</translation>
    </message>
    <message>
        <source>Its section is hidden</source>
        <translation>Sa rubrique est masquée</translation>
    </message>
    <message>
        <source>No section for it</source>
        <translation>Aucune rubrique ne l’accueille</translation>
    </message>
    <message>
        <source>Not picked</source>
        <translation>Non choisie</translation>
    </message>
    <message>
        <source>Add Section</source>
        <translation>Ajouter une rubrique</translation>
    </message>
    <message>
        <source>Add Subsection</source>
        <translation>Ajouter une sous-rubrique</translation>
    </message>
    <message>
        <source>Add Heading</source>
        <translation>Ajouter un titre de partie</translation>
    </message>
    <message>
        <source>Move Section</source>
        <translation>Déplacer la rubrique</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>Retirer la rubrique</translation>
    </message>
    <message>
        <source>Rename Section</source>
        <translation>Renommer la rubrique</translation>
    </message>
    <message>
        <source>Hide Section</source>
        <translation>Masquer la rubrique</translation>
    </message>
    <message>
        <source>Show Section</source>
        <translation>Afficher la rubrique</translation>
    </message>
    <message numerus="yes">
        <source>Show %n Entries</source>
        <translation>
            <numerusform>Afficher %n entrée</numerusform>
            <numerusform>Afficher %n entrées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide %n Entries</source>
        <translation>
            <numerusform>Masquer %n entrée</numerusform>
            <numerusform>Masquer %n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Bullet</source>
        <translation>Afficher la puce</translation>
    </message>
    <message>
        <source>Hide Bullet</source>
        <translation>Masquer la puce</translation>
    </message>
    <message>
        <source>Keep Bullet to This CV</source>
        <translation>Réserver la puce à ce CV</translation>
    </message>
    <message>
        <source>Share Bullet</source>
        <translation>Partager la puce</translation>
    </message>
    <message>
        <source>Change Signature</source>
        <translation>Changer de signature</translation>
    </message>
    <message>
        <source>the record has neither a title nor a PMID, and is left out</source>
        <translation>la notice n’a ni titre ni PMID&#xa0;; elle est omise</translation>
    </message>
    <message>
        <source>the bibliography has no entries</source>
        <translation>la bibliographie ne contient aucune entrée</translation>
    </message>
    <message>
        <source>the record has neither a title nor an author, and is left out</source>
        <translation>la notice n’a ni titre ni auteur&#xa0;; elle est omise</translation>
    </message>
    <message>
        <source>the entry “%1” refers to “%2”, which is not in the file</source>
        <translation>l’entrée «&#xa0;%1&#xa0;» renvoie à «&#xa0;%2&#xa0;», qui n’est pas dans le fichier</translation>
    </message>
    <message>
        <source>the entries “%1” and “%2” refer to each other, in a cycle</source>
        <translation>les entrées «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» renvoient l’une à l’autre en boucle</translation>
    </message>
    <message>
        <source>the cross-references expand too far: the limit is %1 MiB for a file</source>
        <translation>le développement des renvois est trop long&#xa0;: la limite est de %1&#xa0;Mio par fichier</translation>
    </message>
    <message>
        <source>this entry is left out: %1</source>
        <translation>cette entrée est omise&#xa0;: %1</translation>
    </message>
    <message>
        <source>its opening brace is missing</source>
        <translation>il manque son accolade ouvrante</translation>
    </message>
    <message>
        <source>a closing brace is missing</source>
        <translation>il manque une accolade fermante</translation>
    </message>
    <message>
        <source>a field such as “title = {…}” is expected on line %1</source>
        <translation>un champ comme «&#xa0;title = {…}&#xa0;» est attendu à la ligne %1</translation>
    </message>
    <message>
        <source>the @strings expand too far: the limit is %1 MiB for a file</source>
        <translation>le développement des @string est trop long&#xa0;: la limite est de %1&#xa0;Mio par fichier</translation>
    </message>
    <message>
        <source>no @string defines “%1”, so it is read as text</source>
        <translation>aucun @string ne définit «&#xa0;%1&#xa0;», qui est donc lu comme du texte</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing</source>
        <translation>il manque un guillemet fermant</translation>
    </message>
    <message>
        <source>this is from Reactive Resume 3. Import it into a newer Reactive Resume, and export it from there</source>
        <translation>ce fichier vient de Reactive Resume 3. Importez-le dans un Reactive Resume plus récent, puis exportez-le de nouveau</translation>
    </message>
    <message>
        <source>the key “cv” holds neither a name nor sections</source>
        <translation>la clé «&#xa0;cv&#xa0;» ne contient ni nom ni rubriques</translation>
    </message>
    <message>
        <source>the bundle’s profile.json is not a Cursus profile</source>
        <translation>le fichier profile.json du paquet n’est pas un profil Cursus</translation>
    </message>
    <message>
        <source>this archive is not a Cursus bundle: it has no profile.json</source>
        <translation>cette archive n’est pas un paquet Cursus&#xa0;: elle ne contient pas de profile.json</translation>
    </message>
    <message>
        <source>JSON Resume has no list for these, so other tools will ignore them: %1</source>
        <translation>JSON Resume n’a pas de liste pour ces éléments, que les autres outils ignoreront donc&#xa0;: %1</translation>
    </message>
    <message>
        <source>JSON Resume cannot hold these in full, so they are under extra keys that other tools ignore: %1</source>
        <translation>JSON Resume ne peut pas contenir ces éléments en entier&#xa0;; ils sont donc placés sous des clés supplémentaires que les autres outils ignorent&#xa0;: %1</translation>
    </message>
    <message>
        <source>JSON Resume has no bold, italics, links in text or nested bullets; the text is written plain</source>
        <translation>JSON Resume n’a ni gras, ni italique, ni liens dans le texte, ni sous-puces&#xa0;; le texte est écrit sans mise en forme</translation>
    </message>
    <message>
        <source>JSON Resume has no place for a section’s introduction, so it is left out</source>
        <translation>JSON Resume ne prévoit pas d’introduction de rubrique&#xa0;; elle est donc omise</translation>
    </message>
    <message>
        <source>this LinkedIn export holds nothing to import</source>
        <translation>cet export LinkedIn ne contient rien à importer</translation>
    </message>
    <message>
        <source>the folder has too many files: the limit is %1</source>
        <translation>le dossier contient trop de fichiers&#xa0;: la limite est de %1</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>the folder holds too much: the limit is %1 MiB</source>
        <translation>le dossier est trop volumineux&#xa0;: la limite est de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>this ORCID record holds nothing to import</source>
        <translation>cette fiche ORCID ne contient rien à importer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nom de famille</translation>
    </message>
    <message>
        <source>Own field</source>
        <translation>Champ libre</translation>
    </message>
    <message>
        <source>Keep, but do not print</source>
        <translation>Conserver sans imprimer</translation>
    </message>
    <message>
        <source>“%1” is not a date, so it is kept as text</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date et reste donc du texte</translation>
    </message>
    <message>
        <source>this row has more cells than the header, so some may be in the wrong column</source>
        <translation>cette ligne a plus de cellules que l’en-tête&#xa0;; certaines sont peut-être dans la mauvaise colonne</translation>
    </message>
    <message>
        <source>this row is a total, and is left out: %1</source>
        <translation>cette ligne est un total&#xa0;; elle est omise&#xa0;: %1</translation>
    </message>
    <message>
        <source>the spreadsheet has no rows under its header</source>
        <translation>le tableau n’a aucune ligne sous son en-tête</translation>
    </message>
    <message>
        <source>the table has too many columns: the limit is %1</source>
        <translation>le tableau a trop de colonnes&#xa0;: la limite est de %1</translation>
    </message>
    <message>
        <source>the document has no text</source>
        <translation>le document ne contient pas de texte</translation>
    </message>
    <message>
        <source>the entities expand to too much: the limit is %1 MiB</source>
        <translation>le développement des entités est trop long&#xa0;: la limite est de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>ce XML n’est pas valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>the aliases expand to too much: the limit is %1 MiB</source>
        <translation>le développement des alias est trop long&#xa0;: la limite est de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>ce YAML n’est pas valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>the archive is damaged or truncated</source>
        <translation>l’archive est endommagée ou tronquée</translation>
    </message>
    <message>
        <source>the archive holds a link or a path that leads out of it</source>
        <translation>l’archive contient un lien ou un chemin qui mène hors de celle-ci</translation>
    </message>
    <message>
        <source>the archive unpacks to too much: the limit is %1 MiB</source>
        <translation>l’archive décompressée est trop volumineuse&#xa0;: la limite est de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>the archive lacks this file</source>
        <translation>ce fichier manque dans l’archive</translation>
    </message>
    <message>
        <source>Split Entry</source>
        <translation>Scinder l’entrée</translation>
    </message>
    <message>
        <source>Join Entries</source>
        <translation>Joindre les entrées</translation>
    </message>
    <message>
        <source>&amp;Reports</source>
        <translation>&amp;Rapports</translation>
    </message>
    <message>
        <source>&amp;Activity Between Two Dates…</source>
        <translation>&amp;Activité entre deux dates…</translation>
    </message>
    <message>
        <source>&amp;Collaborators for NSF…</source>
        <translation>&amp;Collaborateurs pour la NSF…</translation>
    </message>
    <message>
        <source>&amp;Biosketch Worksheet for NSF and NIH…</source>
        <translation>Fiche de &amp;biosketch pour la NSF et les NIH…</translation>
    </message>
    <message>
        <source>About Cursus</source>
        <translation>À propos de Cursus</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vide)</translation>
    </message>
    <message>
        <source>The newest good backup is from %1.</source>
        <translation>La dernière sauvegarde valide date du %1.</translation>
    </message>
    <message>
        <source>There is no good backup of it.</source>
        <translation>Il n’en existe aucune sauvegarde valide.</translation>
    </message>
    <message>
        <source>The library could not be replaced.</source>
        <translation>Impossible de remplacer la bibliothèque.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Cursus library.</source>
        <translation>Le fichier %1 est endommagé ou n’est pas une bibliothèque Cursus.</translation>
    </message>
    <message>
        <source>&amp;Restore the Backup</source>
        <translation>&amp;Restaurer la sauvegarde</translation>
    </message>
    <message>
        <source>Start an &amp;Empty Library</source>
        <translation>Créer une bibliothèque &amp;vide</translation>
    </message>
    <message>
        <source>The library could not be opened, and is left as it is.</source>
        <translation>Impossible d’ouvrir la bibliothèque&#xa0;; elle est laissée en l’état.</translation>
    </message>
    <message>
        <source>the picture is too large: the limit is %1 megapixels</source>
        <translation>l’image est trop grande&#xa0;: la limite est de %1 mégapixels</translation>
    </message>
    <message>
        <source>the picture is damaged, or in a format that Cursus cannot read</source>
        <translation>l’image est endommagée, ou dans un format que Cursus ne sait pas lire</translation>
    </message>
    <message>
        <source>the theme’s value must be from %1 to %2</source>
        <translation>la valeur du thème doit être comprise entre %1 et %2</translation>
    </message>
    <message>
        <source>there is no theme “%1”; the themes are: %2</source>
        <translation>le thème «&#xa0;%1&#xa0;» n’existe pas&#xa0;; thèmes disponibles&#xa0;: %2</translation>
    </message>
    <message>
        <source>no installed font has these characters, so they print as boxes: %1</source>
        <translation>aucune police installée ne contient ces caractères, qui s’impriment donc sous forme de carrés&#xa0;: %1</translation>
    </message>
    <message>
        <source>the answer holds no bibliographic record</source>
        <translation>la réponse ne contient aucune notice bibliographique</translation>
    </message>
    <message>
        <source>there is no display for the window; “cursus --help” lists the commands that need none</source>
        <translation>aucun écran n’est disponible pour la fenêtre&#xa0;; «&#xa0;cursus --help&#xa0;» liste les commandes qui s’en passent</translation>
    </message>
    <message>
        <source>the PDF could not be finished: %1</source>
        <translation>impossible de terminer le PDF&#xa0;: %1</translation>
    </message>
    <message>
        <source>the CV has none of the pages that were chosen</source>
        <translation>le CV ne comporte aucune des pages choisies</translation>
    </message>
    <message>
        <source>the printer did not accept the job</source>
        <translation>l’imprimante a refusé la tâche</translation>
    </message>
    <message>
        <source>the printer stopped during the job</source>
        <translation>l’imprimante s’est arrêtée en cours d’impression</translation>
    </message>
    <message>
        <source>the backup cannot be written</source>
        <translation>impossible d’écrire la sauvegarde</translation>
    </message>
    <message>
        <source>the damaged library cannot be moved aside</source>
        <translation>impossible de mettre de côté la bibliothèque endommagée</translation>
    </message>
    <message>
        <source>the backup cannot be copied</source>
        <translation>impossible de copier la sauvegarde</translation>
    </message>
    <message>
        <source>the library is damaged</source>
        <translation>la bibliothèque est endommagée</translation>
    </message>
    <message>
        <source>this file is not a Cursus library, or it is damaged</source>
        <translation>ce fichier n’est pas une bibliothèque Cursus, ou il est endommagé</translation>
    </message>
    <message>
        <source>the library is read-only, or has been moved</source>
        <translation>la bibliothèque est en lecture seule ou a été déplacée</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the library or its folder cannot be opened</source>
        <translation>impossible d’ouvrir la bibliothèque ou son dossier</translation>
    </message>
    <message>
        <source>this is a folder, not a library file</source>
        <translation>c’est un dossier, et non un fichier de bibliothèque</translation>
    </message>
    <message>
        <source>the library or its folder is gone</source>
        <translation>la bibliothèque ou son dossier a disparu</translation>
    </message>
    <message>
        <source>the library’s folder cannot be created</source>
        <translation>impossible de créer le dossier de la bibliothèque</translation>
    </message>
    <message>
        <source>My CV</source>
        <translation>Mon CV</translation>
    </message>
    <message>
        <source>this is another program’s database, not a Cursus library</source>
        <translation>c’est la base de données d’un autre programme, et non une bibliothèque Cursus</translation>
    </message>
    <message>
        <source>the library is in format version %1, and this Cursus reads up to version %2; open it with a newer Cursus</source>
        <translation>la bibliothèque est dans la version %1 du format, et ce Cursus lit jusqu’à la version %2&#xa0;; ouvrez-la avec un Cursus plus récent</translation>
    </message>
    <message>
        <source>the profile is no longer in the library</source>
        <translation>le profil n’est plus dans la bibliothèque</translation>
    </message>
    <message>
        <source>No installed font has these characters, so they print as boxes: %1</source>
        <translation>Aucune police installée ne contient ces caractères, qui s’impriment donc sous forme de carrés&#xa0;: %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, et non un fichier</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation>le fichier est trop volumineux&#xa0;: la limite est de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>impossible d’écrire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>son dossier n’existe pas</translation>
    </message>
    <message>
        <source>this CV has no publications</source>
        <translation>ce CV ne contient aucune publication</translation>
    </message>
    <message>
        <source>Cursus JSON</source>
        <translation>JSON Cursus</translation>
    </message>
    <message>
        <source>Cursus bundle</source>
        <translation>Paquet Cursus</translation>
    </message>
    <message>
        <source>LinkedIn export</source>
        <translation>Export LinkedIn</translation>
    </message>
    <message>
        <source>JSON Resume</source>
        <translation>JSON Resume</translation>
    </message>
    <message>
        <source>a spreadsheet as CSV</source>
        <translation>un tableau en CSV</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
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
        <translation>JSON Cursus (profil entier)</translation>
    </message>
    <message>
        <source>Cursus bundle (whole profile)</source>
        <translation>Paquet Cursus (profil entier)</translation>
    </message>
    <message>
        <source>BibTeX (publications)</source>
        <translation>BibTeX (publications)</translation>
    </message>
    <message>
        <source>CSL-JSON (publications)</source>
        <translation>CSL-JSON (publications)</translation>
    </message>
    <message>
        <source>“%1” has too many authors: the limit is %2</source>
        <translation>«&#xa0;%1&#xa0;» a trop d’auteurs&#xa0;: la limite est de %2</translation>
    </message>
    <message>
        <source>this is not a Cursus theme</source>
        <translation>ce n’est pas un thème Cursus</translation>
    </message>
    <message>
        <source>the theme is from a newer Cursus</source>
        <translation>le thème vient d’un Cursus plus récent</translation>
    </message>
    <message>
        <source>Academic CV</source>
        <translation>CV universitaire</translation>
    </message>
    <message>
        <source>The whole career, with publications by type and the totals of grants.</source>
        <translation>Toute la carrière, avec les publications par type et les totaux des financements.</translation>
    </message>
    <message>
        <source>Short CV</source>
        <translation>CV court</translation>
    </message>
    <message>
        <source>Two pages for a grant: posts, degrees and up to ten publications.</source>
        <translation>Deux pages pour une demande de financement&#xa0;: postes, diplômes et dix publications au plus.</translation>
    </message>
    <message>
        <source>Résumé</source>
        <translation>CV pour le privé</translation>
    </message>
    <message>
        <source>One page for industry, with experience and skills first.</source>
        <translation>Une page pour les entreprises, avec l’expérience et les compétences en tête.</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Page personnelle</translation>
    </message>
    <message>
        <source>A web page with news and projects, without phone and address.</source>
        <translation>Une page web avec actualités et projets, sans téléphone ni adresse.</translation>
    </message>
    <message>
        <source>Promotion dossier</source>
        <translation>Dossier de promotion</translation>
    </message>
    <message>
        <source>Research, teaching and service under numbered headings.</source>
        <translation>Recherche, enseignement et responsabilités sous des titres numérotés.</translation>
    </message>
    <message>
        <source>Publication list</source>
        <translation>Liste de publications</translation>
    </message>
    <message>
        <source>Every publication, by type and numbered.</source>
        <translation>Toutes les publications, classées par type et numérotées.</translation>
    </message>
    <message>
        <source>Cursus reads: %1</source>
        <translation>Cursus sait lire&#xa0;: %1</translation>
    </message>
    <message>
        <source>this is a picture</source>
        <translation>c’est une image</translation>
    </message>
    <message>
        <source>this is Rich Text. Save it as .docx</source>
        <translation>c’est un fichier RTF. Enregistrez-le en .docx</translation>
    </message>
    <message>
        <source>this is a database; a Cursus library opens with --library</source>
        <translation>c’est une base de données&#xa0;; une bibliothèque Cursus s’ouvre avec --library</translation>
    </message>
    <message>
        <source>Export it again as BibTeX or RIS</source>
        <translation>Exportez-le de nouveau en BibTeX ou en RIS</translation>
    </message>
    <message>
        <source>this is Web of Science’s tagged text, not RIS. %1</source>
        <translation>c’est du texte balisé de Web of Science, et non du RIS. %1</translation>
    </message>
    <message>
        <source>this is EndNote’s tagged text. %1</source>
        <translation>c’est du texte balisé d’EndNote. %1</translation>
    </message>
    <message>
        <source>this is RefWorks’ tagged text. %1</source>
        <translation>c’est du texte balisé de RefWorks. %1</translation>
    </message>
    <message>
        <source>this is PubMed’s XML. Save the records in the format “PubMed” instead</source>
        <translation>c’est du XML de PubMed. Enregistrez plutôt les notices au format «&#xa0;PubMed&#xa0;»</translation>
    </message>
    <message>
        <source>this is a reference manager’s XML. %1</source>
        <translation>c’est le XML d’un gestionnaire de références. %1</translation>
    </message>
    <message>
        <source>this is a citation style. Add it under Design, or name it with --style</source>
        <translation>c’est un style de citation. Ajoutez-le dans Présentation, ou indiquez-le avec --style</translation>
    </message>
    <message>
        <source>this is a bibliography that LaTeX has formatted. Import its .bib file instead</source>
        <translation>c’est une bibliographie mise en forme par LaTeX. Importez plutôt son fichier .bib</translation>
    </message>
    <message>
        <source>this XML is neither from ORCID nor a web page</source>
        <translation>ce XML n’est ni un export ORCID ni une page web</translation>
    </message>
    <message>
        <source>this is a JSON Schema, which describes a format and holds no data</source>
        <translation>c’est un JSON Schema, qui décrit un format et ne contient pas de données</translation>
    </message>
    <message>
        <source>this JSON is not a profile in a format that Cursus knows</source>
        <translation>ce JSON n’est pas un profil dans un format connu de Cursus</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Granted</source>
        <comment>on this date</comment>
        <translation>Délivré le</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of ability</comment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Separate People</source>
        <translation>Dissocier des personnes</translation>
    </message>
    <message>
        <source>Cursus %1
One private record of your career, and every CV from it.

Your library is %2

Cursus is under the MIT licence. It uses Qt and KArchive under the GNU LGPL, and citation styles from the CSL project, https://citationstyles.org. The details have the licences.</source>
        <translation>Cursus %1
Tout votre parcours en un lieu privé, pour en tirer tous vos CV.

Votre bibliothèque : %2

Cursus est sous licence MIT. Il utilise Qt et KArchive sous licence GNU LGPL, ainsi que des styles de citation du projet CSL, https://citationstyles.org. Les licences figurent dans les détails.</translation>
    </message>
    <message>
        <source>this format holds the whole profile, with hidden entries and private notes; for one CV, use --format jsonresume</source>
        <translation>ce format contient tout le profil, entrées masquées et notes privées comprises ; pour un seul CV, utilisez --format jsonresume</translation>
    </message>
    <message>
        <source>Its import was a guess. Look it over, then untick “Needs review”.</source>
        <translation>Son import est incertain. Relisez l’entrée, puis décochez « À relire ».</translation>
    </message>
    <message>
        <source>It has no authors.</source>
        <translation>Aucun auteur n’est indiqué.</translation>
    </message>
    <message>
        <source>Your name is missing.</source>
        <translation>Votre nom manque.</translation>
    </message>
    <message>
        <source>a biosketch covers the whole career, whatever --from and --to say</source>
        <translation>un biosketch couvre toute la carrière, quels que soient --from et --to</translation>
    </message>
    <message>
        <source>this is written as CSV; name it .csv for a spreadsheet program to open it</source>
        <translation>ce fichier est écrit en CSV ; nommez-le .csv pour qu’un tableur l’ouvre</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>p. ex. %1</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>the CV that has every entry</comment>
        <translation>Complet</translation>
    </message>
    <message>
        <source>Some words may be in the wrong field.</source>
        <translation>Certains mots sont peut-être dans le mauvais champ.</translation>
    </message>
    <message>
        <source>The import did not find: %1</source>
        <translation>L’import n’a pas trouvé : %1</translation>
    </message>
    <message>
        <source>Change Language</source>
        <translation>Changer de langue</translation>
    </message>
    <message>
        <source>Discard the import and your corrections?</source>
        <translation>Abandonner l’import et vos corrections ?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>Principal investigators</source>
        <translation>Responsables du projet</translation>
    </message>
    <message>
        <source>The section leaves out “%1”</source>
        <translation>La rubrique omet « %1 »</translation>
    </message>
    <message>
        <source>Pick Entries</source>
        <translation>Choisir des entrées</translation>
    </message>
    <message>
        <source>Forthcoming</source>
        <translation>À paraître</translation>
    </message>
    <message>
        <source>today’s backup was not made: %1</source>
        <translation>la sauvegarde du jour n’a pas été faite&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” could mean JSON Resume or a backup with your private notes. Add “--format jsonresume” for the first, or “--format json” for the second</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner JSON Resume ou une sauvegarde avec vos notes privées. Ajoutez «&#xa0;--format jsonresume&#xa0;» pour le premier, ou «&#xa0;--format json&#xa0;» pour la seconde</translation>
    </message>
    <message>
        <source>; the header is changed</source>
        <translation>&#xa0;; l’en-tête est modifié</translation>
    </message>
    <message>
        <source>“%2” was edited after this file was written; “%1” stays “%3”, in conflict with the file’s “%4”</source>
        <translation>«&#xa0;%2&#xa0;» a été modifié après l’écriture de ce fichier&#xa0;; «&#xa0;%1&#xa0;» reste «&#xa0;%3&#xa0;», en conflit avec «&#xa0;%4&#xa0;» dans le fichier</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n posts. This seems to be the main one; the window lets you choose another.</source>
        <translation>
            <numerusform>Vous occupez %n poste. Celui-ci semble être le principal&#xa0;; la fenêtre permet d’en choisir un autre.</numerusform>
            <numerusform>Vous occupez %n postes. Celui-ci semble être le principal&#xa0;; la fenêtre permet d’en choisir un autre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Listed although Full hides it, because funders ask for every current post: %1.</source>
        <translation>Indiqué bien que Full le masque, car les financeurs demandent tous les postes actuels&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier or undated posts that Full hides are not listed.</source>
        <translation>
            <numerusform>%n poste antérieur ou sans date que Full masque n’est pas indiqué.</numerusform>
            <numerusform>%n postes antérieurs ou sans date que Full masque ne sont pas indiqués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n degrees that Full hides are not listed.</source>
        <translation>
            <numerusform>%n diplôme que Full masque n’est pas indiqué.</numerusform>
            <numerusform>%n diplômes que Full masque ne sont pas indiqués.</numerusform>
        </translation>
    </message>
    <message>
        <source>The record does not say that this was a doctorate</source>
        <translation>L’entrée ne dit pas qu’il s’agissait d’un doctorat</translation>
    </message>
    <message>
        <source>The translation is stale: its original has changed since.</source>
        <translation>La traduction est périmée&#xa0;: son original a changé depuis.</translation>
    </message>
    <message>
        <source>The CV “%1” is added.</source>
        <translation>Le CV «&#xa0;%1&#xa0;» est ajouté.</translation>
    </message>
    <message>
        <source>The CV “%1” takes changes from the other computer.</source>
        <translation>Le CV «&#xa0;%1&#xa0;» reçoit des modifications de l’autre ordinateur.</translation>
    </message>
    <message>
        <source>The CV “%1” was deleted on the other computer.</source>
        <translation>Le CV «&#xa0;%1&#xa0;» a été supprimé sur l’autre ordinateur.</translation>
    </message>
    <message>
        <source>Any CV</source>
        <translation>Tout CV</translation>
    </message>
    <message numerus="yes">
        <source>Only %n CVs</source>
        <translation>
            <numerusform>%n CV seulement</numerusform>
            <numerusform>%n CV seulement</numerusform>
        </translation>
    </message>
    <message>
        <source>Shown on</source>
        <translation>Affiché sur</translation>
    </message>
    <message>
        <source>merged two records of “%1”</source>
        <translation>deux notices de «&#xa0;%1&#xa0;» fusionnées</translation>
    </message>
    <message>
        <source>merged “%1” into “%2”</source>
        <translation>«&#xa0;%1&#xa0;» fusionné avec «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 changes from “%2” to “%3”</source>
        <translation>%1 passe de «&#xa0;%2&#xa0;» à «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>added: %1</source>
        <translation>ajouté&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 stays “%2”, where the other record has “%3”</source>
        <translation>%1 reste «&#xa0;%2&#xa0;», alors que l’autre notice indique «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Mention finale</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Format du papier</translation>
    </message>
    <message>
        <source>Citation style</source>
        <translation>Style de citation</translation>
    </message>
    <message>
        <source>Authors shown</source>
        <translation>Auteurs affichés</translation>
    </message>
    <message>
        <source>Page limit</source>
        <translation>Limite de pages</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introduction</translation>
    </message>
    <message>
        <source>Text when empty</source>
        <translation>Texte si vide</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Order of entries</source>
        <translation>Ordre des entrées</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Regroupement</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numéros</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Order of sections</source>
        <translation>Ordre des rubriques</translation>
    </message>
    <message>
        <source>Section above</source>
        <translation>Rubrique parente</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>this computer’s</source>
        <translation>de cet ordinateur</translation>
    </message>
    <message>
        <source>the other computer’s</source>
        <translation>de l’autre ordinateur</translation>
    </message>
    <message>
        <source>The CV “%1” keeps its own settings, and also hides what the file hides.</source>
        <translation>Le CV «&#xa0;%1&#xa0;» garde ses réglages et masque aussi ce que le fichier masque.</translation>
    </message>
    <message>
        <source>the profile would be too large: the limit is %1 MiB</source>
        <translation>le profil serait trop grand&#xa0;: la limite est de %1 Mio</translation>
    </message>
    <message>
        <source>Written for another CV</source>
        <translation>Écrit pour un autre CV</translation>
    </message>
    <message>
        <source>these keys are not part of JSON Resume, so they are kept and not printed: %1</source>
        <translation>ces clés ne font pas partie de JSON Resume, elles sont donc conservées sans être imprimées&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is missing or empty.</source>
        <translation>%1 est introuvable ou vide.</translation>
    </message>
    <message>
        <source>the library is missing or empty, and its backups are damaged. Open the window to start an empty one</source>
        <translation>la bibliothèque est introuvable ou vide, et ses sauvegardes sont endommagées. Ouvrez la fenêtre pour en commencer une vide</translation>
    </message>
    <message>
        <source>the library is missing or empty, but it has a backup from %1. Open the window to restore that, or copy %2 into its place</source>
        <translation>la bibliothèque est introuvable ou vide, mais elle a une sauvegarde du %1. Ouvrez la fenêtre pour la restaurer, ou copiez %2 à sa place</translation>
    </message>
    <message>
        <source>The encoding of the text files that are not in UTF-8.</source>
        <translation>L’encodage des fichiers texte qui ne sont pas en UTF-8.</translation>
    </message>
    <message>
        <source>%1. If it is text in another encoding, name that, as in “--encoding windows-1252”</source>
        <translation>%1. S’il s’agit de texte dans un autre encodage, indiquez-le, comme dans «&#xa0;--encoding windows-1252&#xa0;»</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Above your name, such as Curriculum Vitae</source>
        <translation>Au-dessus du nom, comme Curriculum vitæ</translation>
    </message>
    <message>
        <source>In place of the usual headline</source>
        <translation>À la place de l’accroche habituelle</translation>
    </message>
    <message>
        <source>In place of the usual summary</source>
        <translation>À la place du résumé habituel</translation>
    </message>
    <message>
        <source>Further contacts</source>
        <translation>Autres coordonnées</translation>
    </message>
    <message>
        <source>the archive is packed in an unusual way. Unpack it, and pack it again as a plain ZIP</source>
        <translation>l’archive est compressée d’une manière inhabituelle. Décompressez-la, puis recompressez-la en ZIP ordinaire</translation>
    </message>
    <message>
        <source>the document’s macros expand too far, or call each other without end</source>
        <translation>les macros du document produisent trop de texte ou s’appellent sans fin</translation>
    </message>
    <message>
        <source>the macro “\%1” calls itself without end</source>
        <translation>la macro «&#xa0;\%1&#xa0;» s’appelle elle-même sans fin</translation>
    </message>
    <message>
        <source>the PDF’s forms are nested too deeply: the limit is %1 levels</source>
        <translation>les objets de formulaire du PDF sont trop imbriqués&#xa0;: la limite est de %1&#xa0;niveaux</translation>
    </message>
    <message>
        <source>the PDF has too many pages: the limit is %1</source>
        <translation>le PDF a trop de pages&#xa0;: la limite est de %1</translation>
    </message>
    <message>
        <source>this PDF has no text, and is probably a scan. Import the file that it was made from, or run it through text recognition first</source>
        <translation>ce PDF ne contient pas de texte&#xa0;; c’est sans doute une numérisation. Importez le fichier dont il provient, ou appliquez-lui d’abord une reconnaissance de texte</translation>
    </message>
    <message>
        <source>this PDF’s fonts do not say which letters they draw. Import the file that it was made from</source>
        <translation>les polices de ce PDF n’indiquent pas quelles lettres elles dessinent. Importez le fichier dont il provient</translation>
    </message>
    <message>
        <source>the PDF is damaged or truncated</source>
        <translation>le PDF est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>this PDF is locked with a password. Save a copy without one, and import that</source>
        <translation>ce PDF est protégé par un mot de passe. Enregistrez-en une copie sans mot de passe, puis importez-la</translation>
    </message>
    <message>
        <source>the PDF’s pages and fonts unpack to too much: the limit is %1 MiB</source>
        <translation>les pages et les polices du PDF décompressées sont trop volumineuses&#xa0;: la limite est de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>Employment</source>
        <translation>Emploi</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Séjour</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Organisme</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Formation continue</translation>
    </message>
    <message>
        <source>Further Training</source>
        <translation>Formation continue</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Newspaper, station or podcast</source>
        <translation>Journal, chaîne ou podcast</translation>
    </message>
    <message>
        <source>Media appearance</source>
        <translation>Intervention dans les médias</translation>
    </message>
    <message>
        <source>In the Media</source>
        <translation>Dans les médias</translation>
    </message>
    <message>
        <source>a CV as Word, OpenDocument, HTML, Markdown or text</source>
        <translation>un CV en Word, OpenDocument, HTML, Markdown ou texte</translation>
    </message>
    <message>
        <source>this is a folder, and holds no LaTeX document and no export from LinkedIn or ORCID</source>
        <translation>c’est un dossier, qui ne contient ni document LaTeX ni export de LinkedIn ou d’ORCID</translation>
    </message>
    <message>
        <source>Looks Right</source>
        <translation>C’est correct</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Relire</translation>
    </message>
    <message>
        <source>Take the Other Reading</source>
        <translation>Prendre l’autre lecture</translation>
    </message>
    <message>
        <source>Swap %1 and %2</source>
        <translation>Permuter %1 et %2</translation>
    </message>
    <message>
        <source>Its source says that it was retracted. Say so in its note, or hide it.</source>
        <translation>D’après sa source, elle a été rétractée. Dites-le dans sa note, ou masquez-la.</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed.</source>
        <translation>Cursus ne connaît pas %1 et l’imprime tel quel.</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed</source>
        <translation>Cursus ne connaît pas %1 et l’imprime tel quel</translation>
    </message>
    <message>
        <source>this entry has a “\{” or a “\}” without its partner, which BibTeX would not read</source>
        <translation>cette entrée a un « \{ » ou un « \} » sans son pendant, ce que BibTeX ne lirait pas</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Première page</translation>
    </message>
    <message>
        <source>Last page</source>
        <translation>Dernière page</translation>
    </message>
    <message>
        <source>the sheet “%1” is left out, because it is not clear what its rows are</source>
        <translation>la feuille « %1 » est ignorée, car on ne sait pas ce que sont ses lignes</translation>
    </message>
    <message>
        <source>the workbook’s cells hold too much: the limit is %1 MiB</source>
        <translation>les cellules du classeur contiennent trop de données : la limite est de %1 Mio</translation>
    </message>
    <message>
        <source>the workbook has too many sheets: the limit is %1</source>
        <translation>le classeur a trop de feuilles : la limite est de %1</translation>
    </message>
    <message>
        <source>the workbook has nothing in its cells</source>
        <translation>les cellules du classeur sont vides</translation>
    </message>
    <message>
        <source>a workbook from Excel or LibreOffice</source>
        <translation>un classeur d’Excel ou de LibreOffice</translation>
    </message>
    <message>
        <source>Excel workbook (a sheet for each section)</source>
        <translation>Classeur Excel (une feuille par rubrique)</translation>
    </message>
    <message>
        <source>this is Excel’s binary workbook. Save it as .xlsx</source>
        <translation>ceci est un classeur binaire d’Excel. Enregistrez-le en .xlsx</translation>
    </message>
    <message>
        <source>this is a presentation, a drawing or an Apple file. Save it as .docx or .xlsx</source>
        <translation>ceci est une présentation, un dessin ou un fichier Apple. Enregistrez-le en .docx ou en .xlsx</translation>
    </message>
    <message>
        <source>this archive is not a Cursus bundle, a Word file, a workbook, a LaTeX project, or an export from LinkedIn or ORCID</source>
        <translation>cette archive n’est ni un paquet Cursus, ni un fichier Word, ni un classeur, ni un projet LaTeX, ni un export de LinkedIn ou d’ORCID</translation>
    </message>
    <message>
        <source>this is an old Word or Excel file, or one with a password. Save it as .docx or .xlsx, without a password</source>
        <translation>ceci est un ancien fichier Word ou Excel, ou un fichier protégé par un mot de passe. Enregistrez-le en .docx ou en .xlsx, sans mot de passe</translation>
    </message>
    <message>
        <source>there are no entries to write, so the workbook is empty</source>
        <translation>il n’y a aucune entrée à écrire, le classeur est donc vide</translation>
    </message>
    <message>
        <source>the layout of “%1” names the field “%2”, which none of its entries has</source>
        <translation>la disposition de « %1 » nomme le champ « %2 », qu’aucune de ses entrées ne possède</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Text in %1 is not checked for spelling, because there is no dictionary for it. Put a Hunspell dictionary, such as %2.aff with %2.dic, into the folder %3.</source>
        <translation>L’orthographe du texte en %1 n’est pas vérifiée, faute de dictionnaire. Placez un dictionnaire Hunspell, par exemple %2.aff avec %2.dic, dans le dossier %3.</translation>
    </message>
    <message>
        <source>“%1” may be a misspelling of “%2”.</source>
        <translation>« %1 » est peut-être une faute pour « %2 ».</translation>
    </message>
    <message>
        <source>Look for typing errors too.</source>
        <translation>Chercher aussi les fautes de frappe.</translation>
    </message>
    <message>
        <source>Where it appeared</source>
        <translation>Lieu de parution</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>Identifiants</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Links and your own fields</source>
        <translation>Liens et champs personnels</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privé</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1 dans %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Kept from the imported file, and not printed:</source>
        <translation>Conservé du fichier importé, non imprimé :</translation>
    </message>
    <message>
        <source>Merge Entries</source>
        <translation>Fusionner des entrées</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Toutes les entrées</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Avec étoile</translation>
    </message>
    <message>
        <source>Not on this CV</source>
        <translation>Hors de ce CV</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Manque : %1</translation>
    </message>
    <message>
        <source>Add to My Words</source>
        <translation>Ajouter à mes mots</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>Utiliser « %1 »</translation>
    </message>
    <message>
        <source>Correct “%1”</source>
        <translation>Corriger « %1 »</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>Renommer en « %1 »</translation>
    </message>
    <message>
        <source>Mark as Reviewed</source>
        <translation>Marquer comme vérifiée</translation>
    </message>
    <message>
        <source>Merge These…</source>
        <translation>Les fusionner…</translation>
    </message>
    <message>
        <source>Merge into the Published Version</source>
        <translation>Fusionner avec la version publiée</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>The spelling check accepts these</source>
        <translation>Le correcteur les accepte</translation>
    </message>
    <message>
        <source>The text still names “%1”, from the letter that this application was copied from.</source>
        <translation>Le texte nomme encore «&#xa0;%1&#xa0;», de la lettre dont cette candidature a été copiée.</translation>
    </message>
    <message>
        <source>the library has kept no copy of the export: %1</source>
        <translation>la bibliothèque n’a pas gardé de copie de l’export&#xa0;: %1</translation>
    </message>
    <message>
        <source>Write a document or a data file.</source>
        <translation>Écrire un document ou un fichier de données.</translation>
    </message>
    <message>
        <source>The CV, letter, statement or packet; else Full.</source>
        <translation>Le CV, la lettre, le projet ou le dossier&#xa0;; sinon Full.</translation>
    </message>
    <message>
        <source>Export every document into the folder OUT.</source>
        <translation>Exporter chaque document dans le répertoire OUT.</translation>
    </message>
    <message>
        <source>the text cites %1, which is no longer in the profile</source>
        <translation>le texte cite %1, qui n’est plus dans le profil</translation>
    </message>
    <message>
        <source>the picture of figure %1 is missing</source>
        <translation>l’image de la figure %1 manque</translation>
    </message>
    <message>
        <source>“%1” takes %2 pages, and its limit is %3.</source>
        <translation>«&#xa0;%1&#xa0;» occupe %2 pages, et sa limite est de %3.</translation>
    </message>
    <message>
        <source>“%1” has %2 words, and its limit is %3.</source>
        <translation>«&#xa0;%1&#xa0;» compte %2 mots, et sa limite est de %3.</translation>
    </message>
    <message>
        <source>“%1” has %2 characters, and its limit is %3.</source>
        <translation>«&#xa0;%1&#xa0;» compte %2 caractères, et sa limite est de %3.</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>Modifier le texte</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Add Figure</source>
        <translation>Ajouter une figure</translation>
    </message>
    <message>
        <source>Attach PDF</source>
        <translation>Joindre un PDF</translation>
    </message>
    <message>
        <source>Duplicate Document</source>
        <translation>Dupliquer le document</translation>
    </message>
    <message>
        <source>Subject line</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Add Document</source>
        <translation>Ajouter un document</translation>
    </message>
    <message>
        <source>Rename Document</source>
        <translation>Renommer le document</translation>
    </message>
    <message>
        <source>Delete Document</source>
        <translation>Supprimer le document</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Phrase</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is over its page limit by %n lines.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» dépasse sa limite de pages de %n ligne.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» dépasse sa limite de pages de %n lignes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Even at its tightest, “%1” is over its page limit by %n lines.</source>
        <translation>
            <numerusform>Même resserré au maximum, «&#xa0;%1&#xa0;» dépasse sa limite de pages de %n ligne.</numerusform>
            <numerusform>Même resserré au maximum, «&#xa0;%1&#xa0;» dépasse sa limite de pages de %n lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>a document that is sent to somebody</comment>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figures</translation>
    </message>
    <message>
        <source>the PDF is locked; attach a copy without a password or restrictions</source>
        <translation>le PDF est verrouillé&#xa0;; joignez une copie sans mot de passe ni restrictions</translation>
    </message>
    <message>
        <source>Person-months by year</source>
        <translation>Personnes-mois par an</translation>
    </message>
    <message>
        <source>Overall objectives</source>
        <translation>Objectifs généraux</translation>
    </message>
    <message>
        <source>Potential overlap</source>
        <translation>Chevauchement possible</translation>
    </message>
    <message>
        <source>the library no longer has this file</source>
        <translation>la bibliothèque n’a plus ce fichier</translation>
    </message>
    <message>
        <source>The list has %1 items, and the funder allows %2.</source>
        <translation>La liste compte %1 éléments, et le financeur en autorise %2.</translation>
    </message>
    <message>
        <source>the packet has no parts yet</source>
        <translation>le dossier n’a pas encore de pièces</translation>
    </message>
    <message numerus="yes">
        <source>The %n pages of this PDF go here, as they are.</source>
        <translation>
            <numerusform>Ici vient %n page de ce PDF, telle quelle.</numerusform>
            <numerusform>Ici viennent les %n pages de ce PDF, telles quelles.</numerusform>
        </translation>
    </message>
    <message>
        <source>a packet can be one PDF, or a folder with a file for each part</source>
        <translation>un dossier peut être un seul PDF, ou un répertoire avec un fichier par pièce</translation>
    </message>
    <message>
        <source>Cover letter</source>
        <translation>Lettre de motivation</translation>
    </message>
    <message>
        <source>A letter under the letterhead of your CV.</source>
        <translation>Une lettre à l’en-tête de votre CV.</translation>
    </message>
    <message>
        <source>Research statement</source>
        <translation>Projet de recherche</translation>
    </message>
    <message>
        <source>Text under headings, with figures and citations of your own work.</source>
        <translation>Du texte sous des titres, avec des figures et des citations de vos travaux.</translation>
    </message>
    <message>
        <source>Teaching statement</source>
        <translation>Projet d’enseignement</translation>
    </message>
    <message>
        <source>Text under headings about how and what you teach.</source>
        <translation>Du texte sous des titres, sur ce que vous enseignez et comment.</translation>
    </message>
    <message>
        <source>Short biography</source>
        <translation>Courte biographie</translation>
    </message>
    <message>
        <source>One paragraph, with a first draft from your record.</source>
        <translation>Un paragraphe, avec un premier jet tiré de vos données.</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Candidature</translation>
    </message>
    <message>
        <source>A packet of letter, CV, statements and attached PDFs, as one PDF or as a folder.</source>
        <translation>Un dossier avec lettre, CV, projets et PDF joints, en un seul PDF ou en répertoire.</translation>
    </message>
    <message>
        <source>NSF Synergistic Activities</source>
        <translation>NSF Synergistic Activities</translation>
    </message>
    <message>
        <source>One page with up to five examples.</source>
        <translation>Une page avec cinq exemples au plus.</translation>
    </message>
    <message>
        <source>ERC CV and track record</source>
        <translation>CV pour l’ERC</translation>
    </message>
    <message>
        <source>DFG CV</source>
        <translation>CV pour la DFG</translation>
    </message>
    <message>
        <source>A Word draft of four pages, to copy into the DFG’s own form 53.200.</source>
        <translation>Un brouillon Word de quatre pages, à recopier dans le formulaire 53.200 de la DFG.</translation>
    </message>
    <message>
        <source>UKRI résumé</source>
        <translation>Résumé pour UKRI</translation>
    </message>
    <message>
        <source>A Word draft of the four modules, each with a count of its words.</source>
        <translation>Un brouillon Word des quatre modules, chacun avec son nombre de mots.</translation>
    </message>
    <message>
        <source>the filled-in template is written as xlsx only</source>
        <translation>le modèle rempli ne s’écrit qu’au format xlsx</translation>
    </message>
    <message>
        <source>--template and --affiliations are only for the collaborators</source>
        <translation>--template et --affiliations ne valent que pour les collaborateurs</translation>
    </message>
    <message>
        <source>the collaborators are written as csv, or with --template into NSF’s workbook</source>
        <translation>les collaborateurs s’écrivent au format csv ou, avec --template, dans le classeur de la NSF</translation>
    </message>
    <message>
        <source>say which report: collaborators, biosketch, support or activity</source>
        <translation>précisez le rapport&#xa0;: collaborators, biosketch, support ou activity</translation>
    </message>
    <message numerus="yes">
        <source>%n affiliations are taken from this file</source>
        <translation>
            <numerusform>%n affiliation est reprise de ce fichier</numerusform>
            <numerusform>%n affiliations sont reprises de ce fichier</numerusform>
        </translation>
    </message>
    <message>
        <source>support is listed as of today, whatever --from and --to say</source>
        <translation>les financements sont indiqués à la date du jour, quels que soient --from et --to</translation>
    </message>
    <message>
        <source>Write NSF’s collaborators, a worksheet for SciENcv or an activity report.</source>
        <translation>Écrire la liste des collaborateurs pour la NSF, une fiche pour SciENcv ou un rapport d’activité.</translation>
    </message>
    <message>
        <source>One of “list formats”, or csv for collaborators; else by OUT’s extension.</source>
        <translation>L’un de «&#xa0;list formats&#xa0;», ou csv pour collaborators&#xa0;; sinon selon l’extension de OUT.</translation>
    </message>
    <message>
        <source>The first day; else a year before the last, or 48 months for collaborators.</source>
        <translation>Le premier jour&#xa0;; sinon un an avant le dernier, ou 48 mois pour collaborators.</translation>
    </message>
    <message>
        <source>Your copy of NSF’s .xlsx template, to fill in with the collaborators.</source>
        <translation>Votre exemplaire du modèle .xlsx de la NSF, à remplir avec les collaborateurs.</translation>
    </message>
    <message>
        <source>An earlier table from which to take the collaborators’ affiliations.</source>
        <translation>Un tableau antérieur dont reprendre les affiliations des collaborateurs.</translation>
    </message>
    <message>
        <source>table 1 names “%1”. If this is somebody else’s copy, start from a blank template</source>
        <translation>le tableau 1 nomme «&#xa0;%1&#xa0;». S’il s’agit de l’exemplaire de quelqu’un d’autre, partez d’un modèle vierge</translation>
    </message>
    <message>
        <source>check “%1” in table %2: %3</source>
        <translation>vérifiez «&#xa0;%1&#xa0;» dans le tableau %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>the affiliation of “%1” is now “%2”, and was “%3”</source>
        <translation>l’affiliation de «&#xa0;%1&#xa0;» est désormais «&#xa0;%2&#xa0;» au lieu de «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>table 5 lacks the name of the editor of “%1”</source>
        <translation>le nom du rédacteur de «&#xa0;%1&#xa0;» manque dans le tableau 5</translation>
    </message>
    <message numerus="yes">
        <source>%n people in tables 3 to 5 lack an affiliation</source>
        <translation>
            <numerusform>%n personne des tableaux 3 à 5 n’a pas d’affiliation</numerusform>
            <numerusform>%n personnes des tableaux 3 à 5 n’ont pas d’affiliation</numerusform>
        </translation>
    </message>
    <message>
        <source>table 2 is empty. Only you can list your personal, family and business relationships there</source>
        <translation>le tableau 2 est vide. Vous seul pouvez y indiquer vos relations personnelles, familiales et d’affaires</translation>
    </message>
    <message>
        <source>“%1” was not funded, so its investigators are not listed for it: %2</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été financé&#xa0;; ses participants ne sont donc pas indiqués à ce titre&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” is not a year and a number of months, and is not counted.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une année suivie d’un nombre de mois et n’est pas compté.</translation>
    </message>
    <message>
        <source>There is no figure for %1.</source>
        <translation>Il n’y a pas de chiffre pour %1.</translation>
    </message>
    <message>
        <source>%1 is outside the grant’s dates.</source>
        <translation>%1 est en dehors des dates du financement.</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>Cette information manque.</translation>
    </message>
    <message>
        <source>The place of performance is that of your main post. Add any other support in SciENcv, such as in-kind contributions and consulting.</source>
        <translation>Le lieu d’exécution est celui de votre poste principal. Ajoutez dans SciENcv tout autre soutien, comme les apports en nature et le conseil.</translation>
    </message>
    <message numerus="yes">
        <source>%n grants are left out, because they have ended or were not funded.</source>
        <translation>
            <numerusform>%n financement est omis, car il est terminé ou n’a pas été accordé.</numerusform>
            <numerusform>%n financements sont omis, car ils sont terminés ou n’ont pas été accordés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The person-months of %n grants are missing or in doubt.</source>
        <translation>
            <numerusform>Les personnes-mois de %n financement manquent ou sont douteux.</numerusform>
            <numerusform>Les personnes-mois de %n financements manquent ou sont douteux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Current support alone is more than %1 months.</source>
        <translation>Les seuls financements en cours dépassent %1 mois.</translation>
    </message>
    <message>
        <source>This is more than %1 months if all proposals are funded. Say under overlap what you would reduce.</source>
        <translation>Si toutes les demandes sont financées, cela dépasse %1 mois. Indiquez sous chevauchement ce que vous réduiriez.</translation>
    </message>
    <message>
        <source>Listed although Full hides it, because funders ask for all support.</source>
        <translation>Indiqué bien que Full le masque, car les financeurs demandent tous les financements.</translation>
    </message>
    <message>
        <source>The form knows only current and pending support.</source>
        <translation>Le formulaire ne connaît que les financements en cours ou demandés.</translation>
    </message>
    <message>
        <source>The grant is marked as active, but its dates have passed.</source>
        <translation>Le financement est marqué comme en cours, mais ses dates sont passées.</translation>
    </message>
    <message>
        <source>The month is missing.</source>
        <translation>Le mois manque.</translation>
    </message>
    <message>
        <source>The form takes a number in %1.</source>
        <translation>Le formulaire demande un nombre en %1.</translation>
    </message>
    <message>
        <source>The form takes %1 characters, and this has %2.</source>
        <translation>Le formulaire accepte %1 caractères, et ceci en compte %2.</translation>
    </message>
    <message>
        <source>Current and pending support (private)</source>
        <translation>Financements en cours et demandés (privé)</translation>
    </message>
    <message>
        <source>this is not NSF’s template for Collaborators and Other Affiliations: %1</source>
        <translation>ceci n’est pas le modèle «&#xa0;Collaborators and Other Affiliations&#xa0;» de la NSF&#xa0;: %1</translation>
    </message>
    <message>
        <source>it is not an .xlsx workbook</source>
        <translation>ce n’est pas un classeur .xlsx</translation>
    </message>
    <message>
        <source>it has no table %1</source>
        <translation>il n’a pas de tableau %1</translation>
    </message>
    <message>
        <source>this is not a plain Excel workbook. Save it as .xlsx</source>
        <translation>ceci n’est pas un classeur Excel ordinaire. Enregistrez-le en .xlsx</translation>
    </message>
    <message>
        <source>Current and &amp;Pending Support Worksheet…</source>
        <translation>Fiche des &amp;financements en cours et demandés…</translation>
    </message>
    <message>
        <source>This worksheet is for copying into SciENcv. NSF and NIH accept only the PDF that SciENcv itself makes. Do not submit this file.</source>
        <translation>Cette fiche sert à recopier vos données dans SciENcv. La NSF et les NIH n’acceptent que le PDF produit par SciENcv. Ne soumettez pas ce fichier.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>not in your record</source>
        <translation>ne figure pas dans votre profil</translation>
    </message>
    <message>
        <source>What the project sets out to do</source>
        <translation>Ce que vise le projet</translation>
    </message>
    <message>
        <source>In scope, budget or time; or “None”</source>
        <translation>De sujet, de budget ou de temps&#xa0;; ou «&#xa0;None&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n fields are missing or in doubt, as the worksheet says in brackets</source>
        <translation>
            <numerusform>%n champ manque ou est douteux, comme la fiche l’indique entre crochets</numerusform>
            <numerusform>%n champs manquent ou sont douteux, comme la fiche l’indique entre crochets</numerusform>
        </translation>
    </message>
    <message>
        <source>--web-design takes plain, column or bar, not “%1”</source>
        <translation>--web-design accepte plain, column ou bar, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Tighten a CV to fit; exit 3 if it does not.</source>
        <translation>Resserre un CV pour qu’il tienne&#xa0;; sinon, code de sortie 3.</translation>
    </message>
    <message>
        <source>The design of a web page.</source>
        <translation>La présentation d’une page web.</translation>
    </message>
    <message>
        <source>The CV that a web page’s folder offers as a PDF.</source>
        <translation>Le CV que le dossier d’une page web propose en PDF.</translation>
    </message>
    <message>
        <source>The font of a Word file.</source>
        <translation>La police d’un fichier Word.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>Ce que montre l’image</translation>
    </message>
    <message>
        <source>For readers who cannot see it</source>
        <translation>Pour qui ne peut pas la voir</translation>
    </message>
    <message>
        <source>a LaTeX file holds no pictures; put yours beside it as figure1.png, figure2.png and so on</source>
        <translation>un fichier LaTeX ne contient pas d’images&#xa0;; placez les vôtres à côté sous les noms figure1.png, figure2.png, etc.</translation>
    </message>
    <message>
        <source>Cursus did not write this file, and will not replace it; move it away, or choose another folder</source>
        <translation>Cursus n’a pas écrit ce fichier et ne le remplacera pas&#xa0;; déplacez-le ou choisissez un autre dossier</translation>
    </message>
    <message>
        <source>Write OUT again at each “cursus refresh”.</source>
        <translation>Réécrire OUT à chaque «&#xa0;cursus refresh&#xa0;».</translation>
    </message>
    <message>
        <source>give your name or a valid ORCID iD with --author</source>
        <translation>indiquez votre nom ou un ORCID iD valide avec --author</translation>
    </message>
    <message numerus="yes">
        <source>%n works</source>
        <translation>
            <numerusform>%n travail</numerusform>
            <numerusform>%n travaux</numerusform>
        </translation>
    </message>
    <message>
        <source>OpenAlex knows no author named “%1”</source>
        <translation>OpenAlex ne connaît aucun auteur nommé «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>no work that was found has the id %1</source>
        <translation>aucun travail trouvé n’a l’identifiant %1</translation>
    </message>
    <message>
        <source>name a profile with --profile, and no files</source>
        <translation>indiquez un profil avec --profile, et aucun fichier</translation>
    </message>
    <message>
        <source>Ask OpenAlex for your papers, and print what is new.</source>
        <translation>Demander vos publications à OpenAlex et afficher les nouveautés.</translation>
    </message>
    <message>
        <source>The profile whose owner’s papers to find.</source>
        <translation>Le profil pour lequel chercher des publications.</translation>
    </message>
    <message>
        <source>An ORCID iD, a name or an id at OpenAlex; else the profile’s.</source>
        <translation>Un ORCID iD, un nom ou un identifiant OpenAlex&#xa0;; sinon celui du profil.</translation>
    </message>
    <message>
        <source>Import what is found.</source>
        <translation>Importer ce qui est trouvé.</translation>
    </message>
    <message>
        <source>Never offer this work again. It can be repeated.</source>
        <translation>Ne plus proposer ce travail. L’option peut être répétée.</translation>
    </message>
    <message>
        <source>Do not send the titles of papers that lack a DOI.</source>
        <translation>Ne pas envoyer les titres des publications sans DOI.</translation>
    </message>
    <message>
        <source>“cursus refresh” will read the linked files again.</source>
        <translation>«&#xa0;cursus refresh&#xa0;» relira les fichiers liés.</translation>
    </message>
    <message>
        <source>Read the files again at each “cursus refresh”.</source>
        <translation>Relire les fichiers à chaque «&#xa0;cursus refresh&#xa0;».</translation>
    </message>
    <message>
        <source>nothing was refreshed, because a linked file cannot be read</source>
        <translation>rien n’a été actualisé, car un fichier lié est illisible</translation>
    </message>
    <message>
        <source>it has been edited since Cursus wrote it, and is left as it is; --overwrite replaces it</source>
        <translation>il a été modifié depuis que Cursus l’a écrit et reste tel quel&#xa0;; --overwrite le remplace</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1 est à jour.</translation>
    </message>
    <message>
        <source>There is nothing to refresh. Link a file with “import --link”, or keep one with “export --keep”.</source>
        <translation>Il n’y a rien à actualiser. Liez un fichier avec «&#xa0;import --link&#xa0;», ou suivez-en un avec «&#xa0;export --keep&#xa0;».</translation>
    </message>
    <message>
        <source>Read the linked files, and write the kept exports again.</source>
        <translation>Lire les fichiers liés et réécrire les exports suivis.</translation>
    </message>
    <message>
        <source>The profile to refresh.</source>
        <translation>Le profil à actualiser.</translation>
    </message>
    <message>
        <source>Replace exports that have been edited, too.</source>
        <translation>Remplacer aussi les exports modifiés.</translation>
    </message>
    <message>
        <source>Only list the files, and say which are out of date.</source>
        <translation>Seulement lister les fichiers et dire lesquels sont périmés.</translation>
    </message>
    <message>
        <source>Only stop reading or writing this file.</source>
        <translation>Seulement cesser de lire ou d’écrire ce fichier.</translation>
    </message>
    <message>
        <source>Metrics, each with its source and date</source>
        <translation>Indicateurs, chacun avec sa source et sa date</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Indicateurs</translation>
    </message>
    <message>
        <source>Citations</source>
        <translation>Citations</translation>
    </message>
    <message>
        <source>Acceptance rate</source>
        <translation>Taux d’acceptation</translation>
    </message>
    <message>
        <source>h-index</source>
        <translation>Indice h</translation>
    </message>
    <message>
        <source>Total citations</source>
        <translation>Total des citations</translation>
    </message>
    <message>
        <source>“%1” is now published in %2</source>
        <translation>«&#xa0;%1&#xa0;» est maintenant paru dans %2</translation>
    </message>
    <message>
        <source>“%1” is retracted</source>
        <translation>«&#xa0;%1&#xa0;» a été rétracté</translation>
    </message>
    <message>
        <source>the document that it was exported from no longer exists</source>
        <translation>le document dont il a été exporté n’existe plus</translation>
    </message>
    <message>
        <source>only a bibliography or a spreadsheet can be linked</source>
        <translation>seuls une bibliographie ou un tableur peuvent être liés</translation>
    </message>
    <message>
        <source>the file breaks off in the middle of a record; another program may still be writing it</source>
        <translation>le fichier s’interrompt au milieu d’une notice&#xa0;; un autre programme est peut-être en train de l’écrire</translation>
    </message>
    <message>
        <source>“%1” is no longer in the file, and stays in the profile</source>
        <translation>«&#xa0;%1&#xa0;» n’est plus dans le fichier et reste dans le profil</translation>
    </message>
    <message>
        <source>this line cannot be read as %1. Save the file as UTF-8</source>
        <translation>cette ligne n’est pas du texte en %1. Enregistrez le fichier en UTF-8</translation>
    </message>
    <message>
        <source>the format is not clear from the name “%1”; give it with --format. To write a packet as a folder, end the name with a slash</source>
        <translation>«&#xa0;%1&#xa0;» n’indique pas le format&#xa0;; précisez-le avec --format, ou terminez par une barre oblique le nom du répertoire d’un dossier</translation>
    </message>
    <message>
        <source>this system has no encoding “%1”; use “Locale” for the system’s own encoding</source>
        <translation>ce système n’a pas d’encodage «&#xa0;%1&#xa0;»&#xa0;; «&#xa0;Locale&#xa0;» désigne le sien</translation>
    </message>
    <message>
        <source>--keep needs --profile, a single document, and a file or a folder as the output. It cannot keep a bundle</source>
        <translation>--keep demande --profile, un seul document, et un fichier ou un dossier qui ne soit pas une archive Cursus</translation>
    </message>
    <message>
        <source>this is not a folder, and a folder cannot be created here</source>
        <translation>ce n’est pas un dossier, et il est impossible d’en créer un ici</translation>
    </message>
    <message>
        <source>several authors are named “%1”; give your own id with --author</source>
        <translation>plusieurs auteurs se nomment «&#xa0;%1&#xa0;»&#xa0;; indiquez votre identifiant avec --author</translation>
    </message>
    <message>
        <source>stopped by --strict; this file was not written</source>
        <translation>arrêt dû à --strict&#xa0;; ce fichier n’a pas été écrit</translation>
    </message>
    <message>
        <source>this is neither a linked file nor a kept export</source>
        <translation>ce fichier n’est ni lié ni suivi</translation>
    </message>
    <message>
        <source>--from is later than --to; without --to, the last day is today</source>
        <translation>--from est postérieur à --to&#xa0;; sans --to, le dernier jour est aujourd’hui</translation>
    </message>
    <message>
        <source>table 1 lacks your affiliation, because your profile has no current position</source>
        <translation>votre affiliation manque dans le tableau 1, car le profil ne contient aucun poste actuel</translation>
    </message>
    <message>
        <source>removed from table %1, because they were last active before %2: %3</source>
        <translation>retiré du tableau %1, la dernière activité étant antérieure au %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>kept in table %1, although they are not from your profile: %2</source>
        <translation>conservé dans le tableau %1, bien que ne provenant pas de votre profil&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” is not listed as an advisee: “%2” is not a doctorate</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas comme personne encadrée&#xa0;: «&#xa0;%2&#xa0;» n’est pas un doctorat</translation>
    </message>
    <message>
        <source>“%1” is not listed as an advisee: “%2” is not an advisor’s role</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas comme personne encadrée&#xa0;: «&#xa0;%2&#xa0;» n’est pas un rôle de direction</translation>
    </message>
    <message>
        <source>“%1” is not recognized as a date, so it prints as typed.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas reconnu comme une date et s’imprime tel quel.</translation>
    </message>
    <message>
        <source>This is not recognized as a number, so it prints as typed.</source>
        <translation>Ce texte n’est pas reconnu comme un nombre et s’imprime tel quel.</translation>
    </message>
    <message>
        <source>“%1” is not a web address, so it prints as text.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse web et s’imprime donc comme du texte.</translation>
    </message>
    <message>
        <source>Status does not match</source>
        <translation>Statut différent</translation>
    </message>
    <message>
        <source>Category does not match</source>
        <translation>Catégorie différente</translation>
    </message>
    <message>
        <source>Type does not match</source>
        <translation>Type différent</translation>
    </message>
    <message>
        <source>Tag does not match</source>
        <translation>N’a pas l’étiquette</translation>
    </message>
    <message>
        <source>Author position does not match</source>
        <translation>Rang d’auteur différent</translation>
    </message>
    <message>
        <source>Over the section’s limit</source>
        <translation>Au-delà de la limite de la rubrique</translation>
    </message>
    <message>
        <source>the last record has no end marker, so the file may be incomplete</source>
        <translation>la dernière notice n’a pas de fin&#xa0;; le fichier est peut-être tronqué</translation>
    </message>
    <message>
        <source>the field “%1” appears twice; the first is used</source>
        <translation>le champ «&#xa0;%1&#xa0;» figure deux fois&#xa0;; le premier est retenu</translation>
    </message>
    <message>
        <source>an extra closing brace ends the entry “%1” before its field “%2”</source>
        <translation>une accolade en trop termine l’entrée «&#xa0;%1&#xa0;» avant son champ «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>this is not a bibliographic item, so it is left out</source>
        <translation>cet élément n’est pas une notice bibliographique&#xa0;; il est omis</translation>
    </message>
    <message>
        <source>“%1” is not a date, or is ambiguous, so it prints as typed</source>
        <translation>«&#xa0;%1&#xa0;» ne se lit pas comme une date sans ambiguïté et s’imprime tel quel</translation>
    </message>
    <message numerus="yes">
        <source>%n items are not public on ORCID, so they are hidden; to print one, tick it under “Not on this CV”</source>
        <translation>
            <numerusform>%n élément n’est pas public sur ORCID et reste donc masqué&#xa0;; pour l’imprimer, cochez-le sous «&#xa0;Hors de ce CV&#xa0;»</numerusform>
            <numerusform>%n éléments ne sont pas publics sur ORCID et restent donc masqués&#xa0;; pour en imprimer un, cochez-le sous «&#xa0;Hors de ce CV&#xa0;»</numerusform>
        </translation>
    </message>
    <message>
        <source>in “%1”, the field “%2” is too long for a cell, so that cell is left empty</source>
        <translation>«&#xa0;%1&#xa0;» contient sous «&#xa0;%2&#xa0;» plus qu’une cellule ne peut en recevoir, cette cellule est donc vide</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: nothing in the file shows whether the day or the month comes first, so it is kept as text. Write it as 2021-04-03, or import the file in the window, where you can choose</source>
        <translation>«&#xa0;%1&#xa0;» est ambigu&#xa0;: rien dans le fichier n’indique si le jour ou le mois vient en premier&#xa0;; la valeur reste donc du texte. Écrivez-la sous la forme 2021-04-03, ou importez le fichier dans la fenêtre, qui posera la question</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: nothing in the file shows whether its point or comma marks thousands or decimals, so it is kept as text. Remove the separator, or import the file in the window, where you can choose</source>
        <translation>«&#xa0;%1&#xa0;» est ambigu&#xa0;: rien dans le fichier n’indique si le séparateur marque les milliers ou les décimales&#xa0;; la valeur reste donc du texte. Omettez le séparateur, ou importez le fichier dans la fenêtre, qui posera la question</translation>
    </message>
    <message>
        <source>the columns of this spreadsheet do not show what kind of entry its rows are. Name the kind with --kind: %1</source>
        <translation>les colonnes de ce tableau ne permettent pas de déduire la nature de ses lignes. Précisez-la avec --kind&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n rows are hidden in the workbook, so they are hidden here too; to print one, tick it under “Not on this CV”</source>
        <translation>
            <numerusform>%n ligne est masquée dans le classeur, et donc ici aussi&#xa0;; pour l’imprimer, cochez-la sous «&#xa0;Hors de ce CV&#xa0;»</numerusform>
            <numerusform>%n lignes sont masquées dans le classeur, et donc ici aussi&#xa0;; pour en imprimer une, cochez-la sous «&#xa0;Hors de ce CV&#xa0;»</numerusform>
        </translation>
    </message>
    <message>
        <source>the archive has too many files: the limit is %1</source>
        <translation>l’archive contient trop de fichiers&#xa0;: la limite est de %1</translation>
    </message>
    <message>
        <source>The pasted column has more cells than there are rows from the selected one down. Select the row that its first cell belongs to.</source>
        <translation>La colonne est plus longue que la liste à partir de la ligne sélectionnée. Sélectionnez la ligne à laquelle correspond sa première cellule.</translation>
    </message>
    <message>
        <source>Nothing is deleted. Any file that is replaced stays in the same folder, with “.damaged” added to its name.</source>
        <translation>Rien n’est supprimé&#xa0;: ce qui est remplacé reste dans le même dossier, avec «&#xa0;.damaged&#xa0;» ajouté à son nom.</translation>
    </message>
    <message>
        <source>this is not a setting that a theme can have, or its value is not allowed</source>
        <translation>le thème n’a pas cette clé, ou la clé n’accepte pas cette valeur</translation>
    </message>
    <message>
        <source>the version must be a whole number, 1 or higher</source>
        <translation>la version doit être un nombre entier à partir de 1</translation>
    </message>
    <message>
        <source>the file is damaged, or is not a PDF</source>
        <translation>le fichier est endommagé ou n’est pas un PDF</translation>
    </message>
    <message>
        <source>“%1” is not in the document’s folder, so its content is missing</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le dossier du document&#xa0;: son contenu manque</translation>
    </message>
    <message>
        <source>“%1” includes itself, or the included files are nested too deeply</source>
        <translation>«&#xa0;%1&#xa0;» s’inclut lui-même, ou les fichiers inclus sont imbriqués trop profondément</translation>
    </message>
    <message>
        <source>another program has locked the library</source>
        <translation>un autre programme verrouille la bibliothèque</translation>
    </message>
    <message>
        <source>the library could not be read from or written to the disk</source>
        <translation>le disque n’a pas pu lire ou écrire la bibliothèque</translation>
    </message>
    <message>
        <source>Nothing was cut to meet the limit.</source>
        <translation>Rien n’a été coupé pour respecter la limite.</translation>
    </message>
    <message>
        <source>the profile has no CV “%1” to offer for download</source>
        <translation>le profil n’a pas de CV «&#xa0;%1&#xa0;» à proposer au téléchargement</translation>
    </message>
    <message>
        <source>hidden text, struck-out text and comments from the file are kept in the header’s private notes</source>
        <translation>ce que le fichier masque, barre ou met en commentaire se trouve dans les notes privées de l’en-tête</translation>
    </message>
    <message>
        <source>this file is linked to the profile, so an export cannot replace it</source>
        <translation>ce fichier est lié au profil, aucun export ne peut donc le remplacer</translation>
    </message>
    <message>
        <source>this file is a kept export, which each refresh writes again, so it cannot be linked</source>
        <translation>ce fichier est un export suivi, que chaque actualisation réécrit&#xa0;; il ne peut donc pas être lié</translation>
    </message>
    <message>
        <source>“%1” cites papers by their numbers in “%2”, which is not in the packet</source>
        <translation>«&#xa0;%1&#xa0;» cite selon les numéros de «&#xa0;%2&#xa0;», qui n’est pas dans le dossier</translation>
    </message>
    <message>
        <source>A Word draft of four pages, with up to ten outputs for you to explain.</source>
        <translation>Un brouillon Word de quatre pages, avec dix résultats au plus, que vous expliquez.</translation>
    </message>
    <message>
        <source>this file has no table with the columns “Name” and “Affiliation”, or the table is empty</source>
        <translation>ceci ne contient aucun tableau avec les en-têtes «&#xa0;Name&#xa0;» et «&#xa0;Affiliation&#xa0;», ou il est vide</translation>
    </message>
    <message numerus="yes">
        <source>%n rows lack an affiliation; see the column “Note”. If you type affiliations in the window, Cursus remembers them</source>
        <translation>
            <numerusform>%n ligne n’a pas d’affiliation, comme l’indique la colonne «&#xa0;Note&#xa0;»&#xa0;; la fenêtre mémorise celles que vous y saisissez</numerusform>
            <numerusform>%n lignes n’ont pas d’affiliation, comme l’indique la colonne «&#xa0;Note&#xa0;»&#xa0;; la fenêtre mémorise celles que vous y saisissez</numerusform>
        </translation>
    </message>
    <message>
        <source>this text is not recognized as a CV, a bibliography, a table with named columns or JSON</source>
        <translation>ce texte n’est ni du JSON, ni une bibliographie, ni un tableau aux colonnes nommées, ni un CV</translation>
    </message>
    <message>
        <source>this is a Typst source file. Import the PDF made from it instead</source>
        <translation>c’est un fichier source pour Typst. Importez le PDF qu’il produit</translation>
    </message>
</context>
<context>
    <name>cursus::TranslationBar</name>
    <message>
        <source>Keep the Rest as It Is</source>
        <translation>Laisser le reste tel quel</translation>
    </message>
    <message>
        <source>Take this entry off the list “To translate”</source>
        <translation>Retirer cette entrée de la liste «&#xa0;À traduire&#xa0;»</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traduire</translation>
    </message>
    <message>
        <source>Keep Untranslated</source>
        <translation>Laisser sans traduction</translation>
    </message>
    <message>
        <source>Show No Translation</source>
        <translation>N’afficher aucune traduction</translation>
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
        <translation>Comme l’original</translation>
    </message>
    <message>
        <source>The original has changed since this was translated.</source>
        <translation>L’original a changé depuis cette traduction.</translation>
    </message>
    <message>
        <source>The original will print, because a bullet is unticked and the translation has a different number of bullets. Translate each bullet separately.</source>
        <translation>L’original s’imprimera, car une puce est décochée et la traduction n’a pas le même nombre de puces. Traduisez chaque puce séparément.</translation>
    </message>
</context>
<context>
    <name>cursus::TrashDialog</name>
    <message>
        <source>Trash</source>
        <translation>Corbeille</translation>
    </message>
    <message>
        <source>Deleted profiles, and this profile’s deleted entries, stay here for 30 days.</source>
        <translation>Les profils supprimés, ainsi que les entrées supprimées de ce profil, restent ici 30 jours.</translation>
    </message>
    <message>
        <source>Deleted things</source>
        <translation>Éléments supprimés</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Suppression</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>The profile could not be restored.</source>
        <translation>Impossible de restaurer le profil.</translation>
    </message>
</context>
<context>
    <name>cursus::UpkeepDialog</name>
    <message>
        <source>Up to date</source>
        <translation>À jour</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Périmé</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquant</translation>
    </message>
    <message>
        <source>Edited by somebody</source>
        <translation>Modifié par quelqu’un</translation>
    </message>
    <message>
        <source>Cannot be exported</source>
        <translation>Export impossible</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are new or changed</source>
        <translation>
            <numerusform>%n entrée est nouvelle ou modifiée</numerusform>
            <numerusform>%n entrées sont nouvelles ou modifiées</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>Actua&amp;liser</translation>
    </message>
    <message>
        <source>Linked Files and Kept Exports</source>
        <translation>Fichiers liés et exports suivis</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Document</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>&amp;Link a File…</source>
        <translation>Lier un &amp;fichier…</translation>
    </message>
    <message>
        <source>&amp;Keep an Export</source>
        <translation>&amp;Suivre un export</translation>
    </message>
    <message>
        <source>Of “%1”, as:</source>
        <translation>De «&#xa0;%1&#xa0;», en&#xa0;:</translation>
    </message>
    <message>
        <source>Home Page as a Folder…</source>
        <translation>Page personnelle dans un dossier…</translation>
    </message>
    <message>
        <source>Linked files (%1)</source>
        <translation>Fichiers liés (%1)</translation>
    </message>
    <message>
        <source>Kept exports (%1)</source>
        <translation>Exports suivis (%1)</translation>
    </message>
    <message>
        <source>Refresh reads the linked files, and then writes each kept export again. This list applies only to this computer. Removing a row does not delete the file.</source>
        <translation>Actualiser lit les fichiers liés, puis réécrit chaque export suivi. Cette liste appartient à cet ordinateur. Retirer une ligne ne supprime aucun fichier.</translation>
    </message>
</context>
<context>
    <name>cursus::UpkeepFlow</name>
    <message>
        <source>Link a File</source>
        <translation>Lier un fichier</translation>
    </message>
    <message>
        <source>Bibliographies and spreadsheets (*.bib *.ris *.nbib *.json *.xlsx *.csv *.tsv);;All files (*)</source>
        <translation>Bibliographies et tableurs (*.bib *.ris *.nbib *.json *.xlsx *.csv *.tsv);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Keep an Export</source>
        <translation>Suivre un export</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Rien n’a été exporté.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Changes in the Linked Files</source>
        <translation>Modifications dans les fichiers liés</translation>
    </message>
    <message>
        <source>No longer in the file</source>
        <translation>N’est plus dans le fichier</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>Refreshing…</source>
        <translation>Actualisation…</translation>
    </message>
    <message numerus="yes">
        <source>%n exports are up to date.</source>
        <translation>
            <numerusform>%n export est à jour.</numerusform>
            <numerusform>%n exports sont à jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>The change could not be saved in the library.</source>
        <translation>La modification n’a pas pu être enregistrée dans la bibliothèque.</translation>
    </message>
    <message>
        <source>The file was imported, but could not be linked.</source>
        <translation>Le fichier est importé, mais pas lié.</translation>
    </message>
    <message>
        <source>The linked files have been read.</source>
        <translation>Les fichiers liés sont lus.</translation>
    </message>
    <message>
        <source>The refresh is done, but please note:</source>
        <translation>L’actualisation est terminée, mais notez&#xa0;:</translation>
    </message>
    <message>
        <source>These files have been edited since Cursus wrote them. Replace them?</source>
        <translation>Ces fichiers ont été modifiés depuis que Cursus les a écrits. Les remplacer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>cursus::VariantMenu</name>
    <message>
        <source>&amp;New CV…</source>
        <translation>&amp;Nouveau CV…</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>D&amp;upliquer…</translation>
    </message>
    <message>
        <source>Name of the copy:</source>
        <translation>Nom de la copie&#xa0;:</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Document</source>
        <translation>Do&amp;cument</translation>
    </message>
    <message>
        <source>New &amp;Letter, Statement or Packet…</source>
        <translation>Nouvelle &amp;lettre, projet ou dossier…</translation>
    </message>
    <message>
        <source>New Document for a &amp;Funder…</source>
        <translation>Nouveau document pour un &amp;financeur…</translation>
    </message>
    <message>
        <source>Duplicate Document</source>
        <translation>Dupliquer le document</translation>
    </message>
    <message>
        <source>Duplicate for Another &amp;Institution…</source>
        <translation>Dupliquer pour un &amp;autre établissement…</translation>
    </message>
    <message>
        <source>Rename Document</source>
        <translation>Renommer le document</translation>
    </message>
    <message>
        <source>Name of the document:</source>
        <translation>Nom du document&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Delete This Document</source>
        <translation>&amp;Supprimer ce document</translation>
    </message>
    <message>
        <source>Making the document…</source>
        <translation>Création du document…</translation>
    </message>
</context>
<context>
    <name>cursus::WebPreview</name>
    <message>
        <source>Laying out…</source>
        <translation>Mise en page…</translation>
    </message>
    <message>
        <source>The web page could not be shown.</source>
        <translation>La page web n’a pas pu être affichée.</translation>
    </message>
    <message>
        <source>no browser could be started for this file</source>
        <translation>aucun navigateur n’a pu être lancé pour ce fichier</translation>
    </message>
</context>
<context>
    <name>cursus::WelcomePage</name>
    <message>
        <source>Welcome to Cursus</source>
        <translation>Bienvenue dans Cursus</translation>
    </message>
    <message>
        <source>One private record of your career, and every CV from it.
It stays on this computer, and is saved as you type.</source>
        <translation>Tout votre parcours en un lieu privé, pour en tirer tous vos CV.
Il reste sur cet ordinateur et s’enregistre au fil de la saisie.</translation>
    </message>
    <message>
        <source>Start empty</source>
        <translation>Partir de zéro</translation>
    </message>
    <message>
        <source>Type your name, then add entries section by section.</source>
        <translation>Saisissez votre nom, puis ajoutez des entrées rubrique par rubrique.</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importer un fichier</translation>
    </message>
    <message>
        <source>Paste a CV</source>
        <translation>Coller un CV</translation>
    </message>
    <message>
        <source>Copy it from a PDF or a web page.</source>
        <translation>Copiez-le depuis un PDF ou une page web.</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>Ouvrir l’exemple</translation>
    </message>
    <message>
        <source>Look around the CV of a made-up researcher.</source>
        <translation>Parcourez le CV d’une chercheuse fictive.</translation>
    </message>
    <message>
        <source>Also ORCID, LinkedIn, JSON Resume and more.</source>
        <translation>Ainsi qu’ORCID, LinkedIn, JSON Resume et d’autres.</translation>
    </message>
</context>
<context>
    <name>cursus::WindowMemory</name>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claire</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>The window changes its language when you next start Cursus.</source>
        <translation>La fenêtre changera de langue au prochain démarrage de Cursus.</translation>
    </message>
    <message>
        <source>Each CV has a language of its own, under Design.</source>
        <translation>Chaque CV a sa propre langue, dans « Présentation ».</translation>
    </message>
</context>
</TS>
