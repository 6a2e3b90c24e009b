<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>cursus::ActivityDialog</name>
    <message>
        <source>Activity Report</source>
        <translation>Memoria de actividades</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>2025, or Sep 2025</source>
        <translation>2025, o sept 2025</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Hasta</translation>
    </message>
    <message>
        <source>2025, or 31 Aug 2026</source>
        <translation>2025, o 31 ago 2026</translation>
    </message>
    <message>
        <source>What the report holds</source>
        <translation>Contenido de la memoria</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Guardar como</translation>
    </message>
    <message>
        <source>Activity report</source>
        <translation>Memoria de actividades</translation>
    </message>
    <message>
        <source>Type two dates, such as 2025, Sep 2025 or 2025-09-01.</source>
        <translation>Escriba dos fechas, como 2025, sept 2025 o 2025-09-01.</translation>
    </message>
    <message>
        <source>The second date is before the first.</source>
        <translation>La segunda fecha es anterior a la primera.</translation>
    </message>
    <message numerus="yes">
        <source>%n entries of the full CV fall in this period. Undated entries are left out, except papers in progress if the period includes today.</source>
        <translation>
            <numerusform>%n entrada del CV completo coincide con este periodo. Se omiten las que no tienen fecha, salvo los trabajos en curso si el periodo incluye el día de hoy.</numerusform>
            <numerusform>%n entradas del CV completo coinciden con este periodo. Se omiten las que no tienen fecha, salvo los trabajos en curso si el periodo incluye el día de hoy.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::AddresseeDialog</name>
    <message>
        <source>Duplicate for Another Institution</source>
        <translation>Duplicar para otra institución</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Institución</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>If the text still names the old institution, “Things to check” will show you where.</source>
        <translation>Si el texto aún nombra a la institución anterior, «Avisos» le mostrará dónde.</translation>
    </message>
</context>
<context>
    <name>cursus::BiosketchDialog</name>
    <message>
        <source>Biosketch Worksheet</source>
        <translation>Borrador de biosketch</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>&amp;Borrador</translation>
    </message>
    <message>
        <source>Choose &amp;Products</source>
        <translation>Elegir &amp;productos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the products</source>
        <translation>Buscar en los productos</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Productos</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Guardar como</translation>
    </message>
    <message>
        <source>Biosketch worksheet</source>
        <translation>Borrador de biosketch</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>Relacionado</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Producto</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Related: %1 of %2. Other: %3 of %4. Untick one to make room for another.</source>
        <translation>Relacionados: %1 de %2. Otros: %3 de %4. Desmarque uno para dejar lugar a otro.</translation>
    </message>
    <message>
        <source>Choose Products</source>
        <translation>Elegir productos</translation>
    </message>
    <message>
        <source>&amp;Main post</source>
        <translation>&amp;Puesto principal</translation>
    </message>
    <message>
        <source>Choose Main Post</source>
        <translation>Elegir puesto principal</translation>
    </message>
</context>
<context>
    <name>cursus::ChangeBanner</name>
    <message>
        <source>Review and Refresh…</source>
        <translation>Revisar y actualizar…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message numerus="yes">
        <source>Your linked files have %n new or changed entries.</source>
        <translation>
            <numerusform>Sus archivos vinculados tienen %n entrada nueva o modificada.</numerusform>
            <numerusform>Sus archivos vinculados tienen %n entradas nuevas o modificadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ChecklistBox</name>
    <message>
        <source>(none)</source>
        <translation>(sin valor)</translation>
    </message>
</context>
<context>
    <name>cursus::ChecksPane</name>
    <message>
        <source>Things to check</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>This is right as it is (Del)</source>
        <translation>Está bien así (Supr)</translation>
    </message>
    <message>
        <source>Bring Back Dismissed</source>
        <translation>Recuperar descartados</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Nothing looks wrong</source>
        <translation>Todo parece correcto</translation>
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
        <translation>Publicaciones</translation>
    </message>
    <message>
        <source>Citation style</source>
        <translation>Estilo de cita</translation>
    </message>
    <message>
        <source>Add a style from a .csl file</source>
        <translation>Añadir un estilo desde un archivo .csl</translation>
    </message>
    <message>
        <source>Delete this style</source>
        <translation>Eliminar este estilo</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Authors shown</source>
        <translation>Autores visibles</translation>
    </message>
    <message>
        <source>As the style says</source>
        <translation>Según el estilo</translation>
    </message>
    <message>
        <source>Longer lists are shortened, but always show your name</source>
        <translation>Las listas más largas se acortan, pero su nombre siempre aparece</translation>
    </message>
    <message>
        <source>Mark my students, from the Advising section</source>
        <translation>Señalar a mis estudiantes (de «Dirección de trabajos»)</translation>
    </message>
    <message>
        <source>Change Citation Style</source>
        <translation>Cambiar estilo de cita</translation>
    </message>
    <message>
        <source>Add Citation Style</source>
        <translation>Añadir estilo de cita</translation>
    </message>
    <message>
        <source>Citation styles (*.csl);;All files (*)</source>
        <translation>Estilos de cita (*.csl);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Change Authors Shown</source>
        <translation>Cambiar autores visibles</translation>
    </message>
    <message>
        <source>Mark Students</source>
        <translation>Señalar estudiantes</translation>
    </message>
    <message>
        <source>The style could not be used.</source>
        <translation>No se pudo usar el estilo.</translation>
    </message>
    <message>
        <source>Delete Citation Style</source>
        <translation>Eliminar estilo de cita</translation>
    </message>
    <message>
        <source>Show citations, acceptance rates and my h-index</source>
        <translation>Mostrar citas, tasas de aceptación y mi índice h</translation>
    </message>
    <message>
        <source>Show Metrics</source>
        <translation>Mostrar métricas</translation>
    </message>
</context>
<context>
    <name>cursus::CiteDialog</name>
    <message>
        <source>Cite Your Work</source>
        <translation>Citar un trabajo propio</translation>
    </message>
    <message>
        <source>Search by title, author, venue or year</source>
        <translation>Buscar por título, autor, revista o año</translation>
    </message>
    <message>
        <source>Publications</source>
        <translation>Publicaciones</translation>
    </message>
    <message>
        <source>Cite</source>
        <translation>Citar</translation>
    </message>
</context>
<context>
    <name>cursus::CollaboratorModel</name>
    <message>
        <source>Tie</source>
        <translation>Vínculo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Affiliation</source>
        <translation>Afiliación</translation>
    </message>
    <message>
        <source>Last active</source>
        <translation>Última actividad</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>Director</translation>
    </message>
    <message>
        <source>Advisee</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Co-author</source>
        <translation>Coautor</translation>
    </message>
    <message>
        <source>Collaborator</source>
        <translation>Colaborador</translation>
    </message>
    <message>
        <source>Editorial board</source>
        <translation>Comité editorial</translation>
    </message>
    <message>
        <source>Co-editor</source>
        <translation>Coeditor</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
</context>
<context>
    <name>cursus::CollaboratorsDialog</name>
    <message>
        <source>Collaborators and Other Affiliations</source>
        <translation>Colaboradores y otras afiliaciones</translation>
    </message>
    <message>
        <source>Rows for tables 3 to 5 of NSF’s Collaborators and Other Affiliations template. Type an affiliation once and it is remembered; select several rows to give them the same.</source>
        <translation>Filas para las tablas 3 a 5 de la plantilla «Collaborators and Other Affiliations» de la NSF. Escriba una afiliación una vez y se recordará; seleccione varias filas para asignarles la misma.</translation>
    </message>
    <message>
        <source>&amp;Day of submission</source>
        <translation>&amp;Fecha de envío</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Same &amp;Person</source>
        <translation>Misma &amp;persona</translation>
    </message>
    <message>
        <source>Collaborators</source>
        <translation>Colaboradores</translation>
    </message>
    <message>
        <source>&amp;Copy for the Template</source>
        <translation>&amp;Copiar para la plantilla</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>&amp;Guardar como CSV…</translation>
    </message>
    <message>
        <source>Table 3: Advisors and Advisees</source>
        <translation>Tabla 3: directores y estudiantes</translation>
    </message>
    <message>
        <source>Table 4: Co-authors and Collaborators</source>
        <translation>Tabla 4: coautores y colaboradores</translation>
    </message>
    <message>
        <source>Table 5: Editors</source>
        <translation>Tabla 5: editores</translation>
    </message>
    <message numerus="yes">
        <source>%n rows</source>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 without an affiliation</source>
        <translation>%1 sin afiliación</translation>
    </message>
    <message>
        <source>Separate A&amp;gain</source>
        <translation>&amp;Separar</translation>
    </message>
    <message>
        <source>Paste &amp;Affiliations</source>
        <translation>Pegar &amp;afiliaciones</translation>
    </message>
    <message>
        <source>&amp;Import Affiliations…</source>
        <translation>&amp;Importar afiliaciones…</translation>
    </message>
    <message>
        <source>&amp;Fill NSF’s Template…</source>
        <translation>&amp;Rellenar la plantilla de la NSF…</translation>
    </message>
    <message>
        <source>Import Affiliations</source>
        <translation>Importar afiliaciones</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Choose Your Copy of NSF’s Template</source>
        <translation>Elija su copia de la plantilla de la NSF</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Treat the selected rows as one person whose name is spelled in different ways</source>
        <translation>Tratar las filas seleccionadas como una persona cuyo nombre se escribe de varias formas</translation>
    </message>
    <message>
        <source>Separate the names that you merged with “Same Person”</source>
        <translation>Separar los nombres que unió con «Misma persona»</translation>
    </message>
    <message>
        <source>Paste one column to fill the list downwards from the selected row. If you paste names with their affiliations, each goes to the person of that name.</source>
        <translation>Pegue una columna para rellenar la lista a partir de la fila seleccionada. Si pega nombres con sus afiliaciones, cada una va a la persona de ese nombre.</translation>
    </message>
    <message>
        <source>Copy affiliations from last year’s template or CSV file. Those that you entered yourself are kept.</source>
        <translation>Copiar las afiliaciones de la plantilla o el CSV del año pasado. Se conservan las que usted introdujo.</translation>
    </message>
    <message>
        <source>Choose a blank template or last year’s. Cursus fills it in and saves it as a new file.</source>
        <translation>Elija una plantilla en blanco o la del año pasado. Cursus la rellena y la guarda como archivo nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>%n affiliations were filled in.</source>
        <translation>
            <numerusform>Se ha tomado %n afiliación.</numerusform>
            <numerusform>Se han tomado %n afiliaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lists of names include a group or “et al.”. The people behind these are not listed here.</source>
        <translation>
            <numerusform>%n lista de nombres contiene un grupo o «et al.», cuyos integrantes no figuran aquí.</numerusform>
            <numerusform>%n listas de nombres contienen un grupo o «et al.», cuyos integrantes no figuran aquí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries do not count for these tables, such as a master’s student or an unfunded proposal. Hover here to see the names.</source>
        <translation>
            <numerusform>%n entrada no cuenta para estas tablas, como un estudiante de máster o una propuesta no financiada. Pase el puntero por aquí para ver los nombres.</numerusform>
            <numerusform>%n entradas no cuentan para estas tablas, como un estudiante de máster o una propuesta no financiada. Pase el puntero por aquí para ver los nombres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ColumnsDialog</name>
    <message>
        <source>Import a Spreadsheet</source>
        <translation>Importar una hoja de cálculo</translation>
    </message>
    <message>
        <source>Each row is &amp;a</source>
        <translation>Cada fila &amp;es</translation>
    </message>
    <message>
        <source>Choose a kind of entry</source>
        <translation>Elija una clase de entrada</translation>
    </message>
    <message>
        <source>Column &amp;names</source>
        <translation>&amp;Nombres de columna</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>&amp;Fechas</translation>
    </message>
    <message>
        <source>Choose how to read them</source>
        <translation>Elija cómo se leen</translation>
    </message>
    <message>
        <source>A&amp;mounts</source>
        <translation>&amp;Importes</translation>
    </message>
    <message>
        <source>Above each column is the field that it goes to. Change any that is wrong.</source>
        <translation>Sobre cada columna figura su campo de destino. Cambie los que no sean correctos.</translation>
    </message>
    <message>
        <source>The columns and their first cells</source>
        <translation>Las columnas y sus primeras celdas</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>None: every row is an entry</source>
        <translation>No hay: cada fila es una entrada</translation>
    </message>
    <message>
        <source>In line %1: %2</source>
        <translation>En la línea %1: %2</translation>
    </message>
    <message>
        <source>Field for column %1</source>
        <translation>Campo para la columna %1</translation>
    </message>
    <message>
        <source>In %1 the day comes first</source>
        <translation>En %1 va primero el día</translation>
    </message>
    <message>
        <source>In %1 the month comes first</source>
        <translation>En %1 va primero el mes</translation>
    </message>
    <message>
        <source>In %1 a point marks thousands, and a comma decimals</source>
        <translation>En %1 el punto separa los miles, y la coma, los decimales</translation>
    </message>
    <message>
        <source>In %1 a comma marks thousands, and a point decimals</source>
        <translation>En %1 la coma separa los miles, y el punto, los decimales</translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n entrada</numerusform>
            <numerusform>%n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheets of the workbook</source>
        <translation>Las hojas del libro</translation>
    </message>
    <message>
        <source>Nothing: leave this sheet out</source>
        <translation>Nada: omitir esta hoja</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Se omite: %1</translation>
    </message>
    <message>
        <source>Choose above what kind of entry each row is.</source>
        <translation>Elija arriba qué clase de entrada es cada fila.</translation>
    </message>
    <message>
        <source>Some cells can be read in two ways. Choose how above.</source>
        <translation>Algunas celdas admiten dos lecturas. Elija una arriba.</translation>
    </message>
    <message>
        <source>Some cells in the sheet “%1” can be read in two ways.</source>
        <translation>Algunas celdas de la hoja «%1» se pueden leer de dos maneras.</translation>
    </message>
</context>
<context>
    <name>cursus::CropView</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Drag a frame to crop the picture. The arrow keys move the frame; with Shift, they resize it.</source>
        <translation>Arrastre para trazar el marco de recorte. Las flechas lo mueven; con Mayús, cambian su tamaño.</translation>
    </message>
</context>
<context>
    <name>cursus::DesignForm</name>
    <message>
        <source>This CV</source>
        <translation>Este CV</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>Formato de fecha</translation>
    </message>
    <message>
        <source>Sep 2025</source>
        <translation>sept 2025</translation>
    </message>
    <message>
        <source>September 2025</source>
        <translation>septiembre de 2025</translation>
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
        <translation>3 sept 2025</translation>
    </message>
    <message>
        <source>Page limit</source>
        <translation>Límite de páginas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Show the photo</source>
        <translation>Mostrar la foto</translation>
    </message>
    <message>
        <source>Show personal details, such as the date of birth</source>
        <translation>Mostrar datos personales, como la fecha de nacimiento</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>A place, printed at the end</source>
        <translation>Un lugar, que se imprime al final</translation>
    </message>
    <message>
        <source>End with the date of the export</source>
        <translation>Terminar con la fecha de exportación</translation>
    </message>
    <message>
        <source>Change Paper</source>
        <translation>Cambiar papel</translation>
    </message>
    <message>
        <source>Change Date Format</source>
        <translation>Cambiar formato de fecha</translation>
    </message>
    <message>
        <source>Change Page Limit</source>
        <translation>Cambiar límite de páginas</translation>
    </message>
    <message>
        <source>Number Headings</source>
        <translation>Numerar títulos</translation>
    </message>
    <message>
        <source>Show Personal Details</source>
        <translation>Mostrar datos personales</translation>
    </message>
    <message>
        <source>Show Photo</source>
        <translation>Mostrar foto</translation>
    </message>
    <message>
        <source>Edit Closing</source>
        <translation>Editar cierre</translation>
    </message>
    <message>
        <source>Date the Closing</source>
        <translation>Fechar el cierre</translation>
    </message>
    <message>
        <source>To keep two languages, duplicate this CV and change the copy.</source>
        <translation>Para conservar dos idiomas, duplique este CV y cambie la copia.</translation>
    </message>
    <message>
        <source>Heading numbers</source>
        <translation>Numerar títulos</translation>
    </message>
    <message>
        <source>Curl quotation marks and set dashes</source>
        <translation>Comillas y rayas tipográficas</translation>
    </message>
    <message>
        <source>Change Typography</source>
        <translation>Cambiar la tipografía</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
</context>
<context>
    <name>cursus::DropInvitation</name>
    <message>
        <source>Drop your CV here</source>
        <translation>Suelte aquí su CV</translation>
    </message>
    <message>
        <source>A PDF, a LaTeX or Word file, a BibTeX file or a spreadsheet</source>
        <translation>Un PDF, un archivo de LaTeX o Word, un archivo BibTeX o una hoja de cálculo</translation>
    </message>
</context>
<context>
    <name>cursus::EditorPage</name>
    <message>
        <source>On every CV</source>
        <translation>En todos los CV</translation>
    </message>
    <message>
        <source>&amp;Only on this CV</source>
        <translation>S&amp;olo en este CV</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>No se ha añadido nada.</translation>
    </message>
</context>
<context>
    <name>cursus::EncodingDialog</name>
    <message>
        <source>Choose the Encoding</source>
        <translation>Elegir la codificación</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>The lines that depend on the encoding</source>
        <translation>Las líneas que dependen de la codificación</translation>
    </message>
    <message>
        <source>“%1” does not say how its letters are encoded. Choose the encoding in which the lines below read correctly.</source>
        <translation>«%1» no indica cómo están codificadas sus letras. Elija la codificación con la que las líneas de abajo se leen correctamente.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>cursus::EntryActions</name>
    <message>
        <source>Dup&amp;licate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>F&amp;ill Down</source>
        <translation>Rellenar hacia abajo</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Mo&amp;ve Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Ba&amp;jar</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Hide in This CV</source>
        <translation>&amp;Ocultar en este CV</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Destacar</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Ta&amp;g…</source>
        <translation>Et&amp;iquetar…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Mark as P&amp;eer Reviewed</source>
        <translation>Marcar como re&amp;visada por pares</translation>
    </message>
    <message>
        <source>Merge These Tw&amp;o…</source>
        <translation>Combinar estas dos…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Read Again or &amp;Split…</source>
        <translation>Releer o partir la e&amp;ntrada…</translation>
    </message>
    <message numerus="yes">
        <source>Star %n Entries</source>
        <translation>
            <numerusform>Destacar %n entrada</numerusform>
            <numerusform>Destacar %n entradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unstar %n Entries</source>
        <translation>
            <numerusform>Dejar de destacar %n entrada</numerusform>
            <numerusform>Dejar de destacar %n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Move to Section</source>
        <translation>&amp;Mover a la sección</translation>
    </message>
    <message>
        <source>Change &amp;Kind</source>
        <translation>Cambiar de c&amp;lase</translation>
    </message>
    <message>
        <source>Star: if a section is limited to a few entries, starred ones are chosen first</source>
        <translation>Destacar: si una sección se limita a pocas entradas, se eligen primero las destacadas</translation>
    </message>
</context>
<context>
    <name>cursus::EntryComparison</name>
    <message>
        <source>The two versions</source>
        <translation>Las dos versiones</translation>
    </message>
</context>
<context>
    <name>cursus::EntryForm</name>
    <message>
        <source>Fewer fields</source>
        <translation>Menos campos</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>Más campos</translation>
    </message>
</context>
<context>
    <name>cursus::EntryListModel</name>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (desactualizada)</translation>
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
        <translation>Añadir publicaciones desde BibTeX, DOI, id. de arXiv o PMID</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Más acciones</translation>
    </message>
    <message>
        <source>Section settings</source>
        <translation>Ajustes de la sección</translation>
    </message>
    <message>
        <source>Tags to add</source>
        <translation>Etiquetas para añadir</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Nothing here yet. An empty section does not print.</source>
        <translation>Aún no hay nada. Una sección vacía no se imprime.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n resultado</numerusform>
            <numerusform>%n resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>No entry has all of these words.</source>
        <translation>Ninguna entrada contiene todas estas palabras.</translation>
    </message>
    <message>
        <source>Not on this CV</source>
        <translation>Fuera de este CV</translation>
    </message>
    <message>
        <source>To translate</source>
        <translation>Por traducir</translation>
    </message>
    <message>
        <source>This CV shows every entry.</source>
        <translation>Este CV muestra todas las entradas.</translation>
    </message>
    <message>
        <source>Everything is translated.</source>
        <translation>Todo está traducido.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>A heading over the sections below it.</source>
        <translation>Un encabezado para las secciones que siguen.</translation>
    </message>
    <message>
        <source>As a &amp;Table</source>
        <translation>Como tabla</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Show the entries as a table, to sort them and edit many at once</source>
        <translation>Mostrar las entradas en una tabla, para ordenarlas y editar muchas a la vez</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>Type tags, separated by commas, then Enter</source>
        <translation>Escriba etiquetas separadas por comas y pulse Intro</translation>
    </message>
    <message>
        <source>No entries here. Only the section’s own text will print.</source>
        <translation>No hay entradas. La sección se imprime con su propio texto.</translation>
    </message>
</context>
<context>
    <name>cursus::EntryTable</name>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Words to filter the table by</source>
        <translation>Palabras para filtrar la tabla</translation>
    </message>
    <message>
        <source>Entries to show</source>
        <translation>Entradas que se muestran</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Table of entries</source>
        <translation>Tabla de entradas</translation>
    </message>
    <message>
        <source>The Usual Columns</source>
        <translation>Las columnas habituales</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>cursus::EntryTableModel</name>
    <message numerus="yes">
        <source>Fill %n Entries</source>
        <translation>
            <numerusform>Rellenar %n entrada</numerusform>
            <numerusform>Rellenar %n entradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste into %n Entries</source>
        <translation>
            <numerusform>Pegar en %n entrada</numerusform>
            <numerusform>Pegar en %n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>On this CV</source>
        <translation>En este CV</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar «%1»</translation>
    </message>
</context>
<context>
    <name>cursus::ExportFlow</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>¿Reemplazar estos archivos?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Save a Copy of “%1”</source>
        <translation>Guardar una copia de «%1»</translation>
    </message>
    <message>
        <source>The copy was not saved.</source>
        <translation>No se guardó la copia.</translation>
    </message>
    <message>
        <source>The Packet’s Parts as PDFs in a Folder…</source>
        <translation>Las partes del expediente como PDF en una carpeta…</translation>
    </message>
    <message>
        <source>All Documents to a Folder…</source>
        <translation>Todos los documentos a una carpeta…</translation>
    </message>
    <message>
        <source>Export All Documents</source>
        <translation>Exportar todos los documentos</translation>
    </message>
    <message>
        <source>Export the Packet’s Parts</source>
        <translation>Exportar las partes del expediente</translation>
    </message>
    <message>
        <source>Not all files were written.</source>
        <translation>No se han escrito todos los archivos.</translation>
    </message>
    <message>
        <source>Home Page as a Folder…</source>
        <translation>Página personal como carpeta…</translation>
    </message>
    <message>
        <source>Export the Home Page</source>
        <translation>Exportar la página personal</translation>
    </message>
    <message>
        <source>Nothing was cut to meet the limit.</source>
        <translation>No se ha recortado nada para cumplir el límite.</translation>
    </message>
    <message>
        <source>this file is your Cursus library; choose another name</source>
        <translation>este archivo es su biblioteca de Cursus; elija otro nombre</translation>
    </message>
    <message>
        <source>The file was written, but please note:</source>
        <translation>El archivo se guardó, pero tenga en cuenta lo siguiente:</translation>
    </message>
    <message>
        <source>The files were written, but please note:</source>
        <translation>Los archivos se guardaron, pero tenga en cuenta lo siguiente:</translation>
    </message>
</context>
<context>
    <name>cursus::FigureRow</name>
    <message>
        <source>For readers who cannot see it</source>
        <translation>Para quien no puede verla</translation>
    </message>
    <message>
        <source>Before the text</source>
        <translation>Antes del texto</translation>
    </message>
    <message>
        <source>Remove Figure</source>
        <translation>Quitar la figura</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de figura</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>After paragraph</source>
        <translation>Tras el párrafo</translation>
    </message>
    <message>
        <source>Edit Figure</source>
        <translation>Editar la figura</translation>
    </message>
</context>
<context>
    <name>cursus::FindDialog</name>
    <message numerus="yes">
        <source>Send the &amp;titles of up to %n papers that lack a DOI, to complete them</source>
        <translation>
            <numerusform>Enviar el &amp;título de %n trabajo sin DOI para completarlo</numerusform>
            <numerusform>Enviar los &amp;títulos de hasta %n trabajos sin DOI para completarlos</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Find My Papers</source>
        <translation>Buscar mis publicaciones</translation>
    </message>
    <message>
        <source>Authors of this name</source>
        <translation>Autores con este nombre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Trabajos</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Institución</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Optional; a free one from openalex.org allows more requests</source>
        <translation>Opcional; una gratuita de openalex.org permite más consultas</translation>
    </message>
    <message>
        <source>Cursus sends what you enter here to OpenAlex, an open index of research. You will review what it finds before anything changes.</source>
        <translation>Cursus envía lo que escriba aquí a OpenAlex, un índice abierto de investigación. Revisará los resultados antes de que cambie nada.</translation>
    </message>
    <message>
        <source>&amp;ORCID iD or name</source>
        <translation>&amp;ORCID iD o nombre</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>C&amp;lave</translation>
    </message>
    <message>
        <source>Nothing was found: %1</source>
        <translation>No se encontró nada: %1</translation>
    </message>
    <message>
        <source>OpenAlex knows no author of this name.</source>
        <translation>OpenAlex no conoce a ningún autor con este nombre.</translation>
    </message>
    <message>
        <source>Enter your name or a valid ORCID iD.</source>
        <translation>Escriba su nombre o un ORCID iD válido.</translation>
    </message>
    <message>
        <source>Select yourself in the list of authors.</source>
        <translation>Seleccione su nombre en la lista de autores.</translation>
    </message>
</context>
<context>
    <name>cursus::FindFlow</name>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Papers Found at OpenAlex</source>
        <translation>Trabajos encontrados en OpenAlex</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Published or retracted</source>
        <translation>Publicado o retractado</translation>
    </message>
    <message numerus="yes">
        <source>Fill in the &amp;affiliations of %n co-authors for NSF’s table</source>
        <translation>
            <numerusform>Completar la &amp;afiliación de %n coautor para la tabla de la NSF</numerusform>
            <numerusform>Completar las &amp;afiliaciones de %n coautores para la tabla de la NSF</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>If you untick a new paper, Cursus assumes that it is not yours and does not offer it again.</source>
        <translation>Un trabajo nuevo que desmarque se considera ajeno y no se vuelve a ofrecer.</translation>
    </message>
</context>
<context>
    <name>cursus::FormatsForm</name>
    <message>
        <source>The CV in one column</source>
        <translation>El CV en una columna</translation>
    </message>
    <message>
        <source>Home page with a column at the side</source>
        <translation>Página personal con columna lateral</translation>
    </message>
    <message>
        <source>Home page with a bar on top</source>
        <translation>Página personal con barra superior</translation>
    </message>
    <message>
        <source>Like the theme’s</source>
        <translation>Parecida a la del tema</translation>
    </message>
    <message>
        <source>Web page and Word</source>
        <translation>Página web y Word</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>CV to download</source>
        <translation>CV para descargar</translation>
    </message>
    <message>
        <source>Font in Word</source>
        <translation>Fuente en Word</translation>
    </message>
    <message>
        <source>Change Web Page</source>
        <translation>Cambiar la página web</translation>
    </message>
    <message>
        <source>Change Font</source>
        <translation>Cambiar la fuente</translation>
    </message>
    <message>
        <source>Show e-mail addresses</source>
        <translation>Mostrar correos electrónicos</translation>
    </message>
    <message>
        <source>Show phone numbers</source>
        <translation>Mostrar teléfonos</translation>
    </message>
    <message>
        <source>Show postal addresses</source>
        <translation>Mostrar direcciones postales</translation>
    </message>
    <message>
        <source>Choose Contacts for the Web Page</source>
        <translation>Elegir datos de contacto para la página web</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Visitors can download this CV from your home page, if you export the page as a folder.</source>
        <translation>Los visitantes pueden descargar este CV de su página si la exporta como carpeta.</translation>
    </message>
</context>
<context>
    <name>cursus::FormulaLine</name>
    <message>
        <source>The formula in TeX</source>
        <translation>La fórmula en TeX</translation>
    </message>
    <message>
        <source>TeX such as \sqrt{n+1} or \ce{CO2}, then Enter</source>
        <translation>TeX como \sqrt{n+1} o \ce{CO2}, y luego Intro</translation>
    </message>
    <message>
        <source>The formula as it prints</source>
        <translation>La fórmula tal como se imprime</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed.</source>
        <translation>Cursus no conoce %1 y lo imprime tal como se escribió.</translation>
    </message>
</context>
<context>
    <name>cursus::HeaderForm</name>
    <message>
        <source>Shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Choose What the Header Shows</source>
        <translation>Elegir qué muestra el encabezado</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar «%1»</translation>
    </message>
    <message>
        <source>The header of “%1”</source>
        <translation>Encabezado de «%1»</translation>
    </message>
</context>
<context>
    <name>cursus::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Name of the version</source>
        <translation>Nombre de la versión</translation>
    </message>
    <message>
        <source>&amp;Save Version</source>
        <translation>&amp;Guardar versión</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>What differs from now</source>
        <translation>Diferencias con el estado actual</translation>
    </message>
    <message>
        <source>Then → now</source>
        <translation>Antes → ahora</translation>
    </message>
    <message>
        <source>Restore &amp;Whole Version</source>
        <translation>Restaurar &amp;toda la versión</translation>
    </message>
    <message>
        <source>Restore Selected &amp;Entries</source>
        <translation>Restaurar la &amp;selección</translation>
    </message>
    <message>
        <source>Exported as a bundle</source>
        <translation>Exportada como paquete</translation>
    </message>
    <message>
        <source>Before a change to several entries</source>
        <translation>Antes de un cambio en varias entradas</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>The history could not be read.</source>
        <translation>No se pudo leer el historial.</translation>
    </message>
    <message>
        <source>Added since</source>
        <translation>Añadida después</translation>
    </message>
    <message>
        <source>Deleted since</source>
        <translation>Eliminada después</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Modificada después</translation>
    </message>
    <message>
        <source>Sections or settings differ.</source>
        <translation>Hay diferencias en las secciones o los ajustes.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>No hay diferencias.</translation>
    </message>
    <message>
        <source>The version was not saved.</source>
        <translation>No se guardó la versión.</translation>
    </message>
    <message>
        <source>Before a conflicting edit</source>
        <translation>Antes de un cambio en conflicto</translation>
    </message>
    <message>
        <source>As first imported</source>
        <translation>Como se importó al principio</translation>
    </message>
    <message>
        <source>Exported as %1</source>
        <translation>Exportado como %1</translation>
    </message>
    <message>
        <source>Name this version, such as “Sent to Northfield”</source>
        <translation>Dé nombre a esta versión, como «Enviado a Valdenorte»</translation>
    </message>
    <message>
        <source>From an imported bundle</source>
        <translation>Tal como venía en un paquete importado</translation>
    </message>
</context>
<context>
    <name>cursus::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>What the import does</source>
        <translation>Qué hará la importación</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Untick what you do not want. You can undo the import afterwards.</source>
        <translation>Desmarque lo que no desee. Puede deshacer la importación después.</translation>
    </message>
    <message>
        <source>&amp;Add to the profile “%1”</source>
        <translation>&amp;Añadir al perfil «%1»</translation>
    </message>
    <message>
        <source>&amp;Create the profile “%1”</source>
        <translation>&amp;Crear el perfil «%1»</translation>
    </message>
    <message>
        <source>Untick what you do not want.</source>
        <translation>Desmarque lo que no desee.</translation>
    </message>
    <message>
        <source>You can undo the import afterwards.</source>
        <translation>Puede deshacer la importación después.</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>No se pudo leer</translation>
    </message>
    <message>
        <source>Read, with a warning</source>
        <translation>Leído, con una advertencia</translation>
    </message>
    <message>
        <source>Deleted on the other computer</source>
        <translation>Eliminadas en el otro equipo</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificadas</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>Deleted or left out earlier</source>
        <translation>Eliminadas u omitidas antes</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Ya existentes</translation>
    </message>
    <message>
        <source>Import into the New Profile “%1”</source>
        <translation>Importar al nuevo perfil «%1»</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Records that were merged with another</source>
        <translation>Registros que se combinaron con otro</translation>
    </message>
    <message>
        <source>%1 stays; the file has: %2</source>
        <translation>Se conserva %1; el archivo dice: %2</translation>
    </message>
    <message>
        <source>Changed both here and in the file: tick to use the file’s value, untick to keep yours</source>
        <translation>Cambiado aquí y en el archivo: marque para tomar el valor del archivo, desmarque para conservar el suyo</translation>
    </message>
    <message>
        <source>Settings changed on both computers: tick to use the file’s, untick to keep yours</source>
        <translation>Ajustes cambiados en ambos equipos: marque para tomar los del archivo, desmarque para conservar los suyos</translation>
    </message>
</context>
<context>
    <name>cursus::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>CVs, bibliographies and spreadsheets (%1);;All files (*)</source>
        <translation>CV, bibliografías y hojas de cálculo (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import an Unpacked LinkedIn or ORCID Export</source>
        <translation>Importar una exportación descomprimida de LinkedIn u ORCID</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Fetch an ORCID Record</source>
        <translation>Obtener un registro de ORCID</translation>
    </message>
    <message>
        <source>Cursus sends this iD, and nothing else, to ORCID:</source>
        <translation>Cursus envía a ORCID este iD y nada más:</translation>
    </message>
    <message>
        <source>Nothing was fetched.</source>
        <translation>No se obtuvo nada.</translation>
    </message>
    <message>
        <source>Fetching the record…</source>
        <translation>Obteniendo el registro…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Volver a leer</translation>
    </message>
    <message>
        <source>&amp;Keep this file linked, and offer its later changes</source>
        <translation>Mantener este archivo &amp;vinculado y ofrecer sus cambios posteriores</translation>
    </message>
    <message>
        <source>“%1” is not a valid ORCID iD: a digit is missing or wrong.</source>
        <translation>«%1» no es un ORCID iD válido: falta un dígito o hay uno erróneo.</translation>
    </message>
</context>
<context>
    <name>cursus::LayoutBox</name>
    <message>
        <source>As in the theme</source>
        <translation>Como en el tema</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Cards on the web page</source>
        <translation>Tarjetas en la página web</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Two lines</source>
        <translation>Dos líneas</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>Seguida</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>Year in the margin</source>
        <translation>Año al margen</translation>
    </message>
    <message>
        <source>Title as a label</source>
        <translation>Título como etiqueta</translation>
    </message>
    <message>
        <source>Title first</source>
        <translation>Título primero</translation>
    </message>
    <message>
        <source>One paragraph</source>
        <translation>Un párrafo</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Dos columnas</translation>
    </message>
    <message>
        <source>Three columns</source>
        <translation>Tres columnas</translation>
    </message>
    <message>
        <source>Rows of my own</source>
        <translation>Líneas propias</translation>
    </message>
</context>
<context>
    <name>cursus::LayoutSettings</name>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Code and title</source>
        <translation>Código y título</translation>
    </message>
    <message>
        <source>Whole reference</source>
        <translation>Referencia completa</translation>
    </message>
    <message>
        <source>Reference without title</source>
        <translation>Referencia sin título</translation>
    </message>
    <message>
        <source>Own field: %1</source>
        <translation>Campo propio: %1</translation>
    </message>
    <message>
        <source>As in the theme</source>
        <translation>Como en el tema</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The institution</source>
        <translation>La institución</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>El título</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>As an icon</source>
        <translation>Como icono</translation>
    </message>
    <message>
        <source>As the title’s link</source>
        <translation>Como enlace del título</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>Empezar por</translation>
    </message>
    <message>
        <source>In bold</source>
        <translation>En negrita</translation>
    </message>
    <message>
        <source>Gather under</source>
        <translation>Reunir bajo</translation>
    </message>
    <message>
        <source>Change Layout</source>
        <translation>Cambiar la disposición</translation>
    </message>
</context>
<context>
    <name>cursus::LetterFields</name>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Institución</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Salutation</source>
        <translation>Saludo</translation>
    </message>
    <message>
        <source>Closing words</source>
        <translation>Despedida</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Enclosures</source>
        <translation>Anexos</translation>
    </message>
    <message>
        <source>Edit Letter</source>
        <translation>Editar la carta</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Subject line</source>
        <translation>Asunto</translation>
    </message>
</context>
<context>
    <name>cursus::LimitsEditor</name>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Most pages</source>
        <translation>Máximo de páginas</translation>
    </message>
    <message>
        <source>Most words</source>
        <translation>Máximo de palabras</translation>
    </message>
    <message>
        <source>Most characters, with spaces</source>
        <translation>Máximo de caracteres, con espacios</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Páginas: %1</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Palabras: %1</translation>
    </message>
    <message>
        <source>Characters: %1</source>
        <translation>Caracteres: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>cursus::Lookup</name>
    <message>
        <source>the service answered with error %1</source>
        <translation>el servicio respondió con el error %1</translation>
    </message>
    <message>
        <source>%1 was not found; check it for a typing error</source>
        <translation>no se encontró %1; compruebe que esté bien escrito</translation>
    </message>
    <message>
        <source>%1 is kept, to be looked up later: %2</source>
        <translation>%1 se conserva para consultarlo más tarde: %2</translation>
    </message>
    <message>
        <source>%1 is kept, but no details are available for it; please fill them in</source>
        <translation>%1 se conserva, pero no hay datos disponibles; complételos usted</translation>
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
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Pu&amp;blications</source>
        <translation>Pu&amp;blicaciones</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>&amp;Sección</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apariencia</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Import a CV, a bibliography or a spreadsheet from a file</source>
        <translation>Importar un CV, una bibliografía o una hoja de cálculo desde un archivo</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Paste a &amp;CV…</source>
        <translation>Pegar un &amp;CV…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Fetch an &amp;ORCID Record…</source>
        <translation>Obtener un registro de &amp;ORCID…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>Importar una carpe&amp;ta…</translation>
    </message>
    <message>
        <source>&amp;Add from BibTeX or DOIs…</source>
        <translation>&amp;Añadir desde BibTeX o DOI…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Look Up Missing Details…</source>
        <translation>&amp;Consultar los datos que faltan…</translation>
    </message>
    <message>
        <source>&amp;Merge Preprints…</source>
        <translation>&amp;Fusionar prepublicaciones…</translation>
    </message>
    <message>
        <source>Export &amp;Again</source>
        <translation>Volver a e&amp;xportar</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Print Pre&amp;view…</source>
        <translation>&amp;Vista previa de impresión…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primir…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>&amp;Add Entry</source>
        <translation>&amp;Añadir entrada</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add an entry to this section (Ctrl+N)</source>
        <translation>Añadir una entrada a esta sección (Ctrl+N)</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Diseño</translation>
    </message>
    <message>
        <source>Theme, citation style, paper and language of this CV</source>
        <translation>Tema, estilo de cita, papel e idioma de este CV</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Things to &amp;Check</source>
        <translation>A&amp;visos</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>Panel &amp;siguiente</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;About Cursus</source>
        <translation>&amp;Acerca de Cursus</translation>
    </message>
    <message>
        <source>Today’s backup could not be made: %1</source>
        <translation>No se pudo hacer la copia de seguridad de hoy: %1</translation>
    </message>
    <message>
        <source>The profile could not be opened.</source>
        <translation>No se pudo abrir el perfil.</translation>
    </message>
    <message>
        <source>Search the profile</source>
        <translation>Buscar en el perfil</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>%1 (Ctrl+Z undoes it)</source>
        <translation>%1 (Ctrl+Z lo deshace)</translation>
    </message>
    <message numerus="yes">
        <source>%n things to check</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>Sin avisos</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer %1</translation>
    </message>
    <message>
        <source>CV: %1</source>
        <translation>CV: %1</translation>
    </message>
    <message>
        <source>Your latest edits are not saved.</source>
        <translation>Sus últimos cambios no están guardados.</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>&amp;Guardar una copia…</translation>
    </message>
    <message>
        <source>Close and &amp;Lose Them</source>
        <translation>Cerrar y &amp;perderlos</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Show the Web Page in a Browser</source>
        <translation>Ver la página web en un navegador</translation>
    </message>
    <message>
        <source>Export as a &amp;Workbook…</source>
        <translation>&amp;Exportar como libro de Excel…</translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation>Buscar y reemplazar…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Venues, Organi&amp;zations and People…</source>
        <translation>Revistas, organizaciones y personas…</translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation>Revisar la ortografía</translation>
    </message>
    <message>
        <source>What I Sent…</source>
        <translation>Lo que envié…</translation>
    </message>
    <message>
        <source>&amp;Find My Papers…</source>
        <translation>Buscar mis &amp;publicaciones…</translation>
    </message>
    <message>
        <source>&amp;Linked Files and Kept Exports…</source>
        <translation>Arc&amp;hivos vinculados y exportaciones guardadas…</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>Actuali&amp;zar</translation>
    </message>
    <message>
        <source>Read the linked files, and write the kept exports again</source>
        <translation>Leer los archivos vinculados y volver a escribir las exportaciones guardadas</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>The file was written, but no copy could be kept in the library: %1</source>
        <translation>El archivo está escrito, pero la biblioteca no ha guardado una copia: %1</translation>
    </message>
</context>
<context>
    <name>cursus::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Páginas del manual</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
</context>
<context>
    <name>cursus::MergeDialog</name>
    <message>
        <source>Merge Two Entries</source>
        <translation>Combinar dos entradas</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionar</translation>
    </message>
    <message>
        <source>The merged entry keeps the details of both. Where they disagree, tick the value to use. The other value goes into the entry’s private notes.</source>
        <translation>La entrada combinada conserva lo que tiene cada una. Donde no coinciden, marque el valor que se usará. El otro pasa a sus notas privadas.</translation>
    </message>
</context>
<context>
    <name>cursus::NameListModel</name>
    <message>
        <source>Given</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>van</source>
        <translation>de</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Apellidos</translation>
    </message>
    <message>
        <source>Jr.</source>
        <translation>Jr.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Yo</translation>
    </message>
    <message>
        <source>Given names</source>
        <translation>Nombre de pila</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Partícula</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Apellidos</translation>
    </message>
    <message>
        <source>Suffix</source>
        <translation>Sufijo</translation>
    </message>
    <message>
        <source>A group, or a name without parts</source>
        <translation>Un grupo, o un nombre sin partes</translation>
    </message>
    <message>
        <source>Equal contribution</source>
        <translation>Igual contribución</translation>
    </message>
    <message>
        <source>Corresponding author</source>
        <translation>Autor de correspondencia</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Presenter</source>
        <translation>Ponente</translation>
    </message>
    <message>
        <source>This is my name, which prints in bold</source>
        <translation>Soy yo; se imprime en negrita</translation>
    </message>
</context>
<context>
    <name>cursus::NamesDialog</name>
    <message>
        <source>Venues, Organizations and People</source>
        <translation>Revistas, organizaciones y personas</translation>
    </message>
    <message>
        <source>&amp;Venues</source>
        <translation>&amp;Revistas</translation>
    </message>
    <message>
        <source>&amp;Organizations</source>
        <translation>&amp;Organizaciones</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>&amp;Personas</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Select a name to change it everywhere, or several to merge them.</source>
        <translation>Seleccione un nombre para cambiarlo en todas partes, o varios para combinarlos.</translation>
    </message>
    <message>
        <source>&amp;New name</source>
        <translation>&amp;Nombre nuevo</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionar</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Ca&amp;mbiar nombre</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>Cambiar el nombre a «%1»</translation>
    </message>
</context>
<context>
    <name>cursus::NamesEditor</name>
    <message>
        <source>Correct the parts of the name</source>
        <translation>Corregir las partes del nombre</translation>
    </message>
    <message>
        <source>Parts of the names</source>
        <translation>Partes de los nombres</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Añadir un nombre</translation>
    </message>
    <message>
        <source>Remove the name</source>
        <translation>Quitar el nombre</translation>
    </message>
    <message>
        <source>Move the name up</source>
        <translation>Subir el nombre</translation>
    </message>
    <message>
        <source>Move the name down</source>
        <translation>Bajar el nombre</translation>
    </message>
    <message>
        <source>Show the names as a list, to correct them and mark your own</source>
        <translation>Corregir los nombres en una lista e indicar cuál es el suyo</translation>
    </message>
</context>
<context>
    <name>cursus::NewVariantDialog</name>
    <message>
        <source>New CV</source>
        <translation>Nuevo CV</translation>
    </message>
    <message>
        <source>Kind of CV</source>
        <translation>Clase de CV</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>&amp;Orden</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Más recientes primero</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Más antiguas primero</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>New Document</source>
        <translation>Nuevo documento</translation>
    </message>
    <message>
        <source>All CVs use the same entries, so a correction appears in all of them.</source>
        <translation>Todos los CV muestran los mismos datos, así que cada corrección llega a todos.</translation>
    </message>
</context>
<context>
    <name>cursus::OfferList</name>
    <message>
        <source>Completions</source>
        <translation>Sugerencias</translation>
    </message>
</context>
<context>
    <name>cursus::OpenAlexService</name>
    <message>
        <source>OpenAlex allows no more requests for now; try again tomorrow, or with a free key from openalex.org</source>
        <translation>OpenAlex no admite más consultas por ahora; inténtelo mañana o con una clave gratuita de openalex.org</translation>
    </message>
    <message>
        <source>the service answered with error %1</source>
        <translation>el servicio respondió con el error %1</translation>
    </message>
    <message>
        <source>OpenAlex needs a valid key; you can get one for free at openalex.org</source>
        <translation>OpenAlex pide una clave válida, que es gratuita en openalex.org</translation>
    </message>
    <message>
        <source>OpenAlex’s answer could not be understood</source>
        <translation>no se pudo interpretar la respuesta de OpenAlex</translation>
    </message>
</context>
<context>
    <name>cursus::OpeningPage</name>
    <message>
        <source>Opening the profile…</source>
        <translation>Abriendo el perfil…</translation>
    </message>
</context>
<context>
    <name>cursus::OrcidLookup</name>
    <message>
        <source>ORCID has no such record</source>
        <translation>ese registro no existe en ORCID</translation>
    </message>
    <message>
        <source>this ORCID record is locked or deactivated</source>
        <translation>este registro de ORCID está bloqueado o desactivado</translation>
    </message>
    <message>
        <source>ORCID is busy; try again later</source>
        <translation>ORCID está saturado; inténtelo más tarde</translation>
    </message>
    <message>
        <source>the service answered with error %1</source>
        <translation>el servicio respondió con el error %1</translation>
    </message>
    <message>
        <source>the answer is not an ORCID record</source>
        <translation>la respuesta no es un registro de ORCID</translation>
    </message>
    <message>
        <source>the authors of some works could not be fetched: %1</source>
        <translation>no se pudieron obtener los autores de algunos trabajos: %1</translation>
    </message>
</context>
<context>
    <name>cursus::PacketForm</name>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>Añadir una parte</translation>
    </message>
    <message>
        <source>Export makes one PDF with a bookmark for each part, or a folder with a file for each.</source>
        <translation>La exportación crea un PDF con un marcador por parte, o una carpeta con un archivo por parte.</translation>
    </message>
    <message>
        <source>Bookmark and file name</source>
        <translation>Marcador y nombre de archivo</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Tamaño del papel</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>Cambiar el nombre de la parte</translation>
    </message>
    <message>
        <source>Change Paper</source>
        <translation>Cambiar papel</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Remove from Packet</source>
        <translation>Quitar del expediente</translation>
    </message>
    <message>
        <source>Attach a PDF…</source>
        <translation>Adjuntar un PDF…</translation>
    </message>
    <message>
        <source>Attach a PDF</source>
        <translation>Adjuntar un PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf);;All files (*)</source>
        <translation>Archivos PDF (*.pdf);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The file was not attached.</source>
        <translation>El archivo no se ha adjuntado.</translation>
    </message>
    <message>
        <source>Move Part</source>
        <translation>Mover la parte</translation>
    </message>
</context>
<context>
    <name>cursus::PaperSearch</name>
    <message>
        <source>the list ended early</source>
        <translation>la lista terminó antes de tiempo</translation>
    </message>
    <message>
        <source>OpenAlex knows no author with this id; try your name instead</source>
        <translation>OpenAlex no conoce a ningún autor con este identificador; pruebe con su nombre</translation>
    </message>
    <message numerus="yes">
        <source>%n papers were not searched for by their title: %1</source>
        <translation>
            <numerusform>%n trabajo no se buscó por su título: %1</numerusform>
            <numerusform>%n trabajos no se buscaron por su título: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>OpenAlex’s answer could not be understood</source>
        <translation>no se pudo interpretar la respuesta de OpenAlex</translation>
    </message>
    <message>
        <source>only %1 of %2 works could be fetched: %3</source>
        <translation>solo han llegado %1 de %2 trabajos: %3</translation>
    </message>
</context>
<context>
    <name>cursus::PassageEditor</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Write here, or paste from Word</source>
        <translation>Escriba aquí o pegue desde Word</translation>
    </message>
    <message>
        <source>Cite…</source>
        <translation>Citar…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Figura…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png);;All files (*)</source>
        <translation>Imágenes (*.jpg *.jpeg *.png);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The picture could not be used.</source>
        <translation>No se pudo usar la imagen.</translation>
    </message>
</context>
<context>
    <name>cursus::PasteCvDialog</name>
    <message>
        <source>Paste a CV</source>
        <translation>Pegar un CV</translation>
    </message>
    <message>
        <source>Copy all of a CV from Word, a PDF or a web page, and paste it here. Cells from a spreadsheet work too. It is read on this computer, and you can correct the result.</source>
        <translation>Copie un CV entero desde Word, un PDF o una página web y péguelo aquí. También sirven las celdas de una hoja de cálculo. Se lee en este equipo, y usted puede corregir el resultado.</translation>
    </message>
    <message>
        <source>The text of the CV</source>
        <translation>Texto del CV</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Use the page’s headings, italics and links</source>
        <translation>Usar los encabezados, las cursivas y los enlaces de la página</translation>
    </message>
</context>
<context>
    <name>cursus::PasteDialog</name>
    <message>
        <source>Add Publications</source>
        <translation>Añadir publicaciones</translation>
    </message>
    <message>
        <source>Paste BibTeX, RIS or PubMed records, or a list of DOIs, arXiv ids and PMIDs.</source>
        <translation>Pegue registros de BibTeX, RIS o PubMed, o una lista de identificadores DOI, arXiv y PMID.</translation>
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
        <translation>Esto es %1. Se lee en este equipo.</translation>
    </message>
    <message numerus="yes">
        <source>Looking up sends %n identifiers, and nothing else, to doi.org or PubMed.</source>
        <translation>
            <numerusform>La consulta envía %n identificador, y nada más, a doi.org o PubMed.</numerusform>
            <numerusform>La consulta envía %n identificadores, y nada más, a doi.org o PubMed.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is read on this computer, as a list of references.</source>
        <translation>Se lee en este equipo, como una lista de referencias.</translation>
    </message>
    <message numerus="yes">
        <source>%n lines hold no DOI, arXiv id or PMID, and will be left out.</source>
        <translation>
            <numerusform>%n línea no contiene DOI, id. de arXiv ni PMID, y se omitirá.</numerusform>
            <numerusform>%n líneas no contienen DOI, id. de arXiv ni PMID, y se omitirán.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Look Up</source>
        <translation>Consultar</translation>
    </message>
</context>
<context>
    <name>cursus::PictureEditor</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Elegir: %1</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png);;All files (*)</source>
        <translation>Imágenes (*.jpg *.jpeg *.png);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The picture could not be used.</source>
        <translation>No se pudo usar la imagen.</translation>
    </message>
</context>
<context>
    <name>cursus::PlacedFieldsEditor</name>
    <message>
        <source>Add a field</source>
        <translation>Añadir un campo</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Línea nueva</translation>
    </message>
    <message>
        <source>Same line</source>
        <translation>Misma línea</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>In the margin</source>
        <translation>Al margen</translation>
    </message>
    <message>
        <source>Type style</source>
        <translation>Estilo de letra</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
</context>
<context>
    <name>cursus::PlacementForm</name>
    <message>
        <source>On these CVs</source>
        <translation>En estos CV</translation>
    </message>
    <message>
        <source>Text on this CV</source>
        <translation>Texto en este CV</translation>
    </message>
    <message>
        <source>This section’s settings hide the entries’ text. Only what you type or tick here will print.</source>
        <translation>Los ajustes de la sección ocultan el texto de las entradas. Solo se imprime lo que escriba o marque aquí.</translation>
    </message>
</context>
<context>
    <name>cursus::PreprintDialog</name>
    <message>
        <source>Merge Preprints</source>
        <translation>Fusionar prepublicaciones</translation>
    </message>
    <message>
        <source>Preprint</source>
        <translation>Prepublicación</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicada</translation>
    </message>
    <message>
        <source>Merging keeps the published version, with the preprint’s id, links, marks and notes. You can undo it.</source>
        <translation>Al fusionar se conserva la versión publicada, con el identificador, los enlaces, las marcas y las notas de la prepublicación. Puede deshacerlo.</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Conservar ambas</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>Keep Both Versions</source>
        <translation>Conservar ambas versiones</translation>
    </message>
    <message>
        <source>Is this one paper?</source>
        <translation>¿Es el mismo artículo?</translation>
    </message>
    <message>
        <source>Is this one paper? (%1 to decide)</source>
        <translation>¿Es el mismo artículo? (%1 por decidir)</translation>
    </message>
</context>
<context>
    <name>cursus::PreviewPane</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Vista previa de las páginas</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;mpliar</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Fit the Width</source>
        <translation>A&amp;justar al ancho</translation>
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
        <translation>Componiendo las páginas…</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>No se imprimió nada.</translation>
    </message>
    <message>
        <source>Cursus cannot print attached PDFs. Export the packet as a PDF, and print that.</source>
        <translation>Cursus no puede imprimir los PDF adjuntos. Exporte el expediente como PDF e imprímalo.</translation>
    </message>
</context>
<context>
    <name>cursus::ProfileMenu</name>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Perfil</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>Nuevo perfil</translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation>Nombre del perfil:</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>&amp;Abrir el ejemplo</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historial…</translation>
    </message>
    <message>
        <source>&amp;Trash…</source>
        <translation>&amp;Papelera…</translation>
    </message>
    <message>
        <source>My CV</source>
        <translation>Mi CV</translation>
    </message>
    <message>
        <source>The profile could not be opened.</source>
        <translation>No se pudo abrir el perfil.</translation>
    </message>
    <message>
        <source>The profile could not be created.</source>
        <translation>No se pudo crear el perfil.</translation>
    </message>
    <message>
        <source>Rename Profile</source>
        <translation>Renombrar perfil</translation>
    </message>
    <message>
        <source>Delete the profile “%1”?</source>
        <translation>¿Eliminar el perfil «%1»?</translation>
    </message>
    <message>
        <source>It stays in the trash for 30 days.</source>
        <translation>Permanecerá 30 días en la papelera.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>The profile could not be deleted.</source>
        <translation>No se pudo eliminar el perfil.</translation>
    </message>
</context>
<context>
    <name>cursus::ProseForm</name>
    <message>
        <source>Heading, if this part has one</source>
        <translation>Título, si esta parte lo tiene</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>This part</source>
        <translation>Esta parte</translation>
    </message>
    <message>
        <source>The whole document</source>
        <translation>Todo el documento</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Extensión</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Cite by</source>
        <translation>Citar según</translation>
    </message>
    <message>
        <source>Change Limit</source>
        <translation>Cambiar el límite</translation>
    </message>
    <message>
        <source>Edit Title</source>
        <translation>Editar el título</translation>
    </message>
    <message>
        <source>Change Numbers</source>
        <translation>Cambiar numeración</translation>
    </message>
    <message>
        <source>A list of references at the end</source>
        <translation>Una bibliografía al final</translation>
    </message>
    <message>
        <source>The numbers of the CV “%1”</source>
        <translation>Los números del CV «%1»</translation>
    </message>
    <message>
        <source>This is a draft. Check it against the rules in the funder’s call for proposals.</source>
        <translation>Esto es un borrador. Compárelo con las normas de su convocatoria.</translation>
    </message>
</context>
<context>
    <name>cursus::PublicationFlow</name>
    <message>
        <source>There is nothing to look up.</source>
        <translation>No hay nada que consultar.</translation>
    </message>
    <message>
        <source>Every publication with a DOI, an arXiv id or a PMID has its title, authors and date.</source>
        <translation>Todas las publicaciones con DOI, id. de arXiv o PMID tienen título, autores y fecha.</translation>
    </message>
    <message>
        <source>There is nothing to merge.</source>
        <translation>No hay nada que fusionar.</translation>
    </message>
    <message>
        <source>No preprint seems to have a published version in this profile.</source>
        <translation>Ninguna prepublicación parece tener una versión publicada en este perfil.</translation>
    </message>
    <message>
        <source>Looking up publications…</source>
        <translation>Consultando publicaciones…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add Publications</source>
        <translation>Añadir publicaciones</translation>
    </message>
    <message>
        <source>“%1” holds no DOI, arXiv id or PMID</source>
        <translation>«%1» no contiene DOI, id. de arXiv ni PMID</translation>
    </message>
</context>
<context>
    <name>cursus::ReplaceDialog</name>
    <message>
        <source>Match &amp;case</source>
        <translation>Distinguir &amp;mayúsculas</translation>
    </message>
    <message>
        <source>W&amp;hole words</source>
        <translation>&amp;Palabras completas</translation>
    </message>
    <message>
        <source>Find and Replace</source>
        <translation>Buscar y reemplazar</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Lo que cambiaría</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation>Reemplazar &amp;con</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation>&amp;En</translation>
    </message>
    <message>
        <source>All fields</source>
        <translation>Todos los campos</translation>
    </message>
    <message numerus="yes">
        <source>%n fields will change.</source>
        <translation>
            <numerusform>Cambiará %n campo.</numerusform>
            <numerusform>Cambiarán %n campos.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to replace.</source>
        <translation>No hay nada que reemplazar.</translation>
    </message>
    <message numerus="yes">
        <source>Replace in %n Fields</source>
        <translation>
            <numerusform>Reemplazar en %n campo</numerusform>
            <numerusform>Reemplazar en %n campos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ReplacementModel</name>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Después</translation>
    </message>
</context>
<context>
    <name>cursus::ReviewDialog</name>
    <message>
        <source>Review the Imported Text</source>
        <translation>Revisar el texto importado</translation>
    </message>
    <message>
        <source>Send Selection &amp;To</source>
        <translation>&amp;Enviar selección a</translation>
    </message>
    <message>
        <source>Put the selected words into a field of the open entry</source>
        <translation>Poner las palabras seleccionadas en un campo de la entrada abierta</translation>
    </message>
    <message>
        <source>&amp;Split at Cursor</source>
        <translation>&amp;Dividir en el cursor</translation>
    </message>
    <message>
        <source>Begin a new entry where the cursor is</source>
        <translation>Empezar una entrada nueva donde está el cursor</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Lo que se leyó</translation>
    </message>
    <message>
        <source>The entries that were read</source>
        <translation>Las entradas leídas</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>C&amp;lase</translation>
    </message>
    <message>
        <source>&amp;Join with Next</source>
        <translation>&amp;Unir a la siguiente</translation>
    </message>
    <message>
        <source>Read this entry and the next as one</source>
        <translation>Leer esta entrada y la siguiente como una sola</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Deshacer (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Next Guess</source>
        <translation>&amp;Siguiente duda</translation>
    </message>
    <message>
        <source>Go to the next entry that needs review (F8)</source>
        <translation>Ir a la siguiente entrada por revisar (F8)</translation>
    </message>
    <message>
        <source>Looks &amp;Right</source>
        <translation>Está &amp;bien</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n entrada</numerusform>
            <numerusform>%n entradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of which %n are guesses</source>
        <translation>
            <numerusform>%n dudosa</numerusform>
            <numerusform>%n dudosas</numerusform>
        </translation>
    </message>
    <message>
        <source>none left to review</source>
        <translation>ninguna por revisar</translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation>Intercam&amp;biar</translation>
    </message>
    <message>
        <source>Read A&amp;gain</source>
        <translation>Volver a &amp;leer</translation>
    </message>
    <message>
        <source>Leave the selected entries out</source>
        <translation>Omitir las entradas seleccionadas</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>The other entries of this section may need the same correction.</source>
        <translation>Puede que las demás entradas de esta sección necesiten la misma corrección.</translation>
    </message>
    <message>
        <source>%1 in &amp;All %2</source>
        <translation>%1 en l&amp;as %2</translation>
    </message>
    <message>
        <source>Show the Te&amp;xt</source>
        <translation>Mostrar el te&amp;xto</translation>
    </message>
    <message>
        <source>%1 could also be “%2”.</source>
        <translation>%1 también podría ser «%2».</translation>
    </message>
    <message>
        <source>&amp;Use That</source>
        <translation>&amp;Usar eso</translation>
    </message>
    <message>
        <source>The heading does not say what kind of entry this is.</source>
        <translation>El encabezado no indica qué tipo de entrada es.</translation>
    </message>
    <message>
        <source>Read &amp;as %1</source>
        <translation>Leer c&amp;omo %1</translation>
    </message>
    <message>
        <source>It has no date, unlike its neighbours. It may belong to the entry above.</source>
        <translation>No tiene fecha, a diferencia de las vecinas. Puede que pertenezca a la entrada anterior.</translation>
    </message>
    <message>
        <source>Join with &amp;Previous</source>
        <translation>Unir con la ante&amp;rior</translation>
    </message>
    <message>
        <source>The import did not find: %1</source>
        <translation>La importación no encontró: %1</translation>
    </message>
    <message>
        <source>“%2” may not belong in the field %1.</source>
        <translation>Puede que «%2» no pertenezca al campo %1.</translation>
    </message>
    <message>
        <source>&amp;Move It Out of This Field</source>
        <translation>&amp;Moverlo fuera de este campo</translation>
    </message>
    <message>
        <source>The field %1 may have too many words, or too few.</source>
        <translation>Puede que al campo %1 le sobren o le falten palabras.</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are selected, but this form changes only the one that it shows.</source>
        <translation>
            <numerusform>Hay %n entrada seleccionada, pero este formulario solo cambia la que muestra.</numerusform>
            <numerusform>Hay %n entradas seleccionadas, pero este formulario solo cambia la que muestra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap the contents of two fields</source>
        <translation>Intercambiar el contenido de dos campos</translation>
    </message>
    <message>
        <source>Read the text again, without your corrections</source>
        <translation>Leer el texto de nuevo, sin sus correcciones</translation>
    </message>
    <message>
        <source>Mark this entry as reviewed, and go to the next guess (Ctrl+Enter)</source>
        <translation>Marcar esta entrada como revisada e ir a la siguiente dudosa (Ctrl+Intro)</translation>
    </message>
    <message>
        <source>This entry has an extra date, so it may really be several entries.</source>
        <translation>Sobra una fecha, así que pueden ser varias entradas.</translation>
    </message>
    <message>
        <source>Many words fit no field, so they went into the entry’s text.</source>
        <translation>Muchas de sus palabras no encajan en ningún campo y han pasado al texto.</translation>
    </message>
</context>
<context>
    <name>cursus::RowsEditor</name>
    <message>
        <source>Web address</source>
        <translation>Dirección web</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nombre de usuario</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Type of contact</source>
        <translation>Tipo de contacto</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Quitar la fila</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Meses</translation>
    </message>
</context>
<context>
    <name>cursus::RuleForm</name>
    <message>
        <source>By a rule</source>
        <translation>Según una regla</translation>
    </message>
    <message>
        <source>Picked by hand</source>
        <translation>Selección manual</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>None: only a heading</source>
        <translation>Ninguna: solo un título</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Peer reviewed only</source>
        <translation>Solo con revisión por pares</translation>
    </message>
    <message>
        <source>Imported files do not say what was peer reviewed. This marks every accepted journal article and conference paper.</source>
        <translation>Los archivos importados no indican qué pasó por revisión por pares. Esto marca todos los artículos aceptados en revistas y congresos.</translation>
    </message>
    <message>
        <source>Where I am</source>
        <translation>Mi autoría</translation>
    </message>
    <message>
        <source>Any author</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>First author</source>
        <translation>Primera</translation>
    </message>
    <message>
        <source>Last author</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>First or last author</source>
        <translation>Primera o última</translation>
    </message>
    <message>
        <source>The only author</source>
        <translation>Única</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>Últimos</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Number of years</source>
        <translation>Número de años</translation>
    </message>
    <message>
        <source> years</source>
        <translation> años</translation>
    </message>
    <message>
        <source>First year</source>
        <translation>Primer año</translation>
    </message>
    <message>
        <source>any</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Último año</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the entries to pick</source>
        <translation>Buscar las entradas que desea elegir</translation>
    </message>
    <message>
        <source>Entries to pick</source>
        <translation>Entradas para elegir</translation>
    </message>
    <message>
        <source>Also entries that another section shows</source>
        <translation>También las que muestra otra sección</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Cambiar regla</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n entries)</source>
        <translation>
            <numerusform>%1 (%n entrada)</numerusform>
            <numerusform>%1 (%n entradas)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n Papers</source>
        <translation>
            <numerusform>Marcar %n artículo</numerusform>
            <numerusform>Marcar %n artículos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget the %n Entries Added by Hand</source>
        <translation>
            <numerusform>Olvidar %n entrada añadida a mano</numerusform>
            <numerusform>Olvidar las %n entradas añadidas a mano</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Desmarcar todo</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>Incluye</translation>
    </message>
</context>
<context>
    <name>cursus::SamplePages</name>
    <message>
        <source>Three CVs made from the sample</source>
        <translation>Tres CV hechos con el ejemplo</translation>
    </message>
</context>
<context>
    <name>cursus::SaveBanner</name>
    <message>
        <source>Try &amp;Again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>Save a Cop&amp;y…</source>
        <translation>&amp;Guardar una copia…</translation>
    </message>
    <message>
        <source>Your latest edits are not saved: %1 (%2). They stay in this window, and Cursus keeps trying.</source>
        <translation>Sus últimos cambios no están guardados: %1 (%2). Se conservan en esta ventana, y Cursus sigue intentando guardarlos.</translation>
    </message>
</context>
<context>
    <name>cursus::SectionForm</name>
    <message>
        <source>Section settings</source>
        <translation>Ajustes de la sección</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Más recientes primero</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Más antiguas primero</translation>
    </message>
    <message>
        <source>As entered</source>
        <translation>Según se añadieron</translation>
    </message>
    <message>
        <source>Forget the order set by hand</source>
        <translation>Olvidar el orden manual</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Agrupar por</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numeración</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation>Ascendente</translation>
    </message>
    <message>
        <source>Counting down</source>
        <translation>Descendente</translation>
    </message>
    <message>
        <source>Up, each type apart: J1, J2, C1</source>
        <translation>Ascendente, por tipo: J1, J2, C1</translation>
    </message>
    <message>
        <source>Down, each type apart: J2, J1, C1</source>
        <translation>Descendente, por tipo: J2, J1, C1</translation>
    </message>
    <message>
        <source>Number prefix</source>
        <translation>Prefijo</translation>
    </message>
    <message>
        <source>J, for [J1] and [J2]</source>
        <translation>A, para [A1] y [A2]</translation>
    </message>
    <message>
        <source>When empty</source>
        <translation>Si está vacía</translation>
    </message>
    <message>
        <source>Leave the section out</source>
        <translation>Omitir la sección</translation>
    </message>
    <message>
        <source>Start on a new page</source>
        <translation>Empezar en una página nueva</translation>
    </message>
    <message>
        <source>Say how many, and how many as first author</source>
        <translation>Indicar cuántas, y cuántas con primera autoría</translation>
    </message>
    <message>
        <source>Give the totals by status, currency and role</source>
        <translation>Dar los totales por estado, moneda y función</translation>
    </message>
    <message>
        <source>Print what recurs as one line with all its dates</source>
        <translation>Reunir lo repetido en una línea con sus fechas</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>No field</source>
        <translation>Ningún campo</translation>
    </message>
    <message>
        <source>Printed under the heading</source>
        <translation>Se imprime bajo el título</translation>
    </message>
    <message>
        <source>Edit Introduction</source>
        <translation>Editar introducción</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>Cambiar orden</translation>
    </message>
    <message>
        <source>Change Grouping</source>
        <translation>Cambiar agrupación</translation>
    </message>
    <message>
        <source>Change Numbers</source>
        <translation>Cambiar numeración</translation>
    </message>
    <message>
        <source>Edit Number Prefix</source>
        <translation>Editar prefijo de numeración</translation>
    </message>
    <message>
        <source>Edit Text When Empty</source>
        <translation>Editar texto de sección vacía</translation>
    </message>
    <message>
        <source>Change Page Break</source>
        <translation>Cambiar salto de página</translation>
    </message>
    <message>
        <source>Show Counts</source>
        <translation>Mostrar recuentos</translation>
    </message>
    <message>
        <source>Show Totals</source>
        <translation>Mostrar totales</translation>
    </message>
    <message>
        <source>Merge Repeats</source>
        <translation>Fusionar repeticiones</translation>
    </message>
    <message>
        <source>Leave Out Fields</source>
        <translation>Omitir campos</translation>
    </message>
    <message>
        <source>Own field: %1</source>
        <translation>Campo propio: %1</translation>
    </message>
    <message>
        <source>Which entries it includes</source>
        <translation>Qué entradas incluye</translation>
    </message>
</context>
<context>
    <name>cursus::SectionListModel</name>
    <message>
        <source>Not on this CV</source>
        <translation>Fuera de este CV</translation>
    </message>
    <message>
        <source>To translate</source>
        <translation>Por traducir</translation>
    </message>
    <message>
        <source>Hidden in this CV</source>
        <translation>Oculta en este CV</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
</context>
<context>
    <name>cursus::SectionPane</name>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>Añadir una sección</translation>
    </message>
    <message>
        <source>Rename and &amp;Settings</source>
        <translation>&amp;Título y ajustes</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Add Su&amp;bsection</source>
        <translation>Añadir s&amp;ubsección</translation>
    </message>
    <message>
        <source>&amp;Hide in This CV</source>
        <translation>&amp;Ocultar en este CV</translation>
    </message>
    <message>
        <source>&amp;Remove Section</source>
        <translation>&amp;Quitar sección</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>&amp;Add Section</source>
        <translation>&amp;Añadir sección</translation>
    </message>
    <message>
        <source>Custom Section</source>
        <translation>Sección personalizada</translation>
    </message>
    <message>
        <source>Heading over Other Sections</source>
        <translation>Título que agrupa secciones</translation>
    </message>
    <message>
        <source>&amp;Put Under</source>
        <translation>&amp;Colocar dentro de</translation>
    </message>
    <message>
        <source>No Other Section</source>
        <translation>Ninguna sección</translation>
    </message>
    <message numerus="yes">
        <source>Remove “%1” and delete its %n entries?</source>
        <translation>
            <numerusform>¿Quitar «%1» y eliminar %n entrada?</numerusform>
            <numerusform>¿Quitar «%1» y eliminar sus %n entradas?</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep them in the profile but off this CV, hide the section instead.</source>
        <translation>Para conservar su contenido en el perfil, pero fuera de este CV, oculte la sección en vez de quitarla.</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ocultar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Heading and Text</source>
        <translation>Título y texto</translation>
    </message>
</context>
<context>
    <name>cursus::SelectionForm</name>
    <message>
        <source>(empty)</source>
        <translation>(vacío)</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Combinar…</translation>
    </message>
    <message>
        <source>Empty this field in all of them</source>
        <translation>Vaciar este campo en todas</translation>
    </message>
    <message numerus="yes">
        <source>Editing %n entries</source>
        <translation>
            <numerusform>Editando %n entrada</numerusform>
            <numerusform>Editando %n entradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %1 of %n Entries</source>
        <translation>
            <numerusform>Editar %1 de %n entrada</numerusform>
            <numerusform>Editar %1 de %n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Different values</source>
        <translation>Son distintos</translation>
    </message>
</context>
<context>
    <name>cursus::SentDialog</name>
    <message>
        <source>&amp;Save This File Again…</source>
        <translation>&amp;Guardar de nuevo este archivo…</translation>
    </message>
    <message>
        <source>&amp;Export What Is New</source>
        <translation>&amp;Exportar las novedades</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Olvidar</translation>
    </message>
    <message>
        <source>What I Sent</source>
        <translation>Lo que envié</translation>
    </message>
    <message>
        <source>Exported files</source>
        <translation>Archivos exportados</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Novedades</translation>
    </message>
    <message>
        <source>The list could not be read.</source>
        <translation>No se ha podido leer la lista.</translation>
    </message>
    <message>
        <source>Each document that you export will be kept here.</source>
        <translation>Aquí se guardará cada documento que exporte.</translation>
    </message>
    <message>
        <source>Nothing is new since then</source>
        <translation>No hay novedades desde entonces</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are new or changed since then</source>
        <translation>
            <numerusform>%n entrada es nueva o ha cambiado desde entonces</numerusform>
            <numerusform>%n entradas son nuevas o han cambiado desde entonces</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>¿Olvidar «%1»?</translation>
    </message>
    <message>
        <source>The library’s copy is deleted for good. The file that you exported stays where it is.</source>
        <translation>La copia de la biblioteca se elimina para siempre. El archivo que exportó se queda donde está.</translation>
    </message>
    <message>
        <source>The library’s copy could not be deleted.</source>
        <translation>No se pudo eliminar la copia de la biblioteca.</translation>
    </message>
</context>
<context>
    <name>cursus::SentenceForm</name>
    <message>
        <source>Sentence</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Printed in this document only</source>
        <translation>Solo aparece en este documento</translation>
    </message>
</context>
<context>
    <name>cursus::SourcePages</name>
    <message>
        <source>The pages of the imported file</source>
        <translation>Las páginas del archivo importado</translation>
    </message>
</context>
<context>
    <name>cursus::SourcePane</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>The imported text</source>
        <translation>El texto importado</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Words that will not print</source>
        <translation>Palabras que no se imprimirán</translation>
    </message>
    <message>
        <source>&amp;Make an Entry of It</source>
        <translation>Con&amp;vertir en entrada</translation>
    </message>
    <message>
        <source>Not Printed (%1)</source>
        <translation>Sin imprimir (%1)</translation>
    </message>
    <message>
        <source>These words do not belong to any entry, so they will not print. They are kept in the header’s private notes.</source>
        <translation>Estas palabras no están en ninguna entrada, así que no se imprimirán. Pasan a las notas privadas del encabezado.</translation>
    </message>
</context>
<context>
    <name>cursus::SpellingMarks</name>
    <message>
        <source>Add “%1” to My Words</source>
        <translation>Añadir «%1» a mis palabras</translation>
    </message>
</context>
<context>
    <name>cursus::StatusLine</name>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message numerus="yes">
        <source>%n pages</source>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Se exportó a %1</translation>
    </message>
    <message numerus="yes">
        <source>%n words</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::StyledEditor</name>
    <message>
        <source>Address of the link</source>
        <translation>Dirección del enlace</translation>
    </message>
    <message>
        <source>Address of the link, then Enter; leave empty for no link</source>
        <translation>Escriba la dirección y pulse Intro; déjela vacía para quitar el enlace</translation>
    </message>
</context>
<context>
    <name>cursus::StyledTextEdit</name>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Keep Case in Citation Styles</source>
        <translation>Respetar mayúsculas en los estilos de cita</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>Superíndice</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Subíndice</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Viñetas</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Nested Bullet</source>
        <translation>Viñeta anidada</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Subrayado</translation>
    </message>
    <message>
        <source>Small Capitals</source>
        <translation>Versalitas</translation>
    </message>
    <message>
        <source>Numbered List</source>
        <translation>Lista numerada</translation>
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
        <translation>Borrador de financiación vigente y solicitada</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>&amp;Borrador</translation>
    </message>
    <message>
        <source>&amp;Fill In</source>
        <translation>&amp;Completar</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Proyecto financiado</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Guardar como</translation>
    </message>
    <message>
        <source>Support worksheet</source>
        <translation>Borrador de financiación</translation>
    </message>
    <message>
        <source>Fill In…</source>
        <translation>Completar…</translation>
    </message>
</context>
<context>
    <name>cursus::ThemeForm</name>
    <message>
        <source>Text font</source>
        <translation>Fuente del texto</translation>
    </message>
    <message>
        <source>Heading font</source>
        <translation>Fuente de títulos</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Interlineado</translation>
    </message>
    <message>
        <source>Between entries</source>
        <translation>Entre entradas</translation>
    </message>
    <message>
        <source>Between sections</source>
        <translation>Entre secciones</translation>
    </message>
    <message>
        <source>Side margins</source>
        <translation>Márgenes laterales</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Superior e inferior</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>At the left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Centrado</translation>
    </message>
    <message>
        <source>Contacts at the right</source>
        <translation>Contacto a la derecha</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>In a left column</source>
        <translation>En una columna a la izquierda</translation>
    </message>
    <message>
        <source>After the title</source>
        <translation>Tras el título</translation>
    </message>
    <message>
        <source>Name and page number</source>
        <translation>Nombre y n.º de página</translation>
    </message>
    <message>
        <source>At the foot</source>
        <translation>Al pie</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>No mostrar</translation>
    </message>
    <message>
        <source>With the date of this version</source>
        <translation>Con la fecha de esta versión</translation>
    </message>
    <message>
        <source>Justify and hyphenate the text</source>
        <translation>Justificar y dividir palabras</translation>
    </message>
    <message>
        <source>Adjust Theme</source>
        <translation>Ajustar tema</translation>
    </message>
    <message>
        <source>Type and spacing</source>
        <translation>Letra y espaciado</translation>
    </message>
    <message>
        <source>Old-style figures, if the font has them</source>
        <translation>Cifras elzevirianas, si las hay</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>From dense to airy</source>
        <translation>De denso a holgado</translation>
    </message>
    <message>
        <source>Show fonts and other details</source>
        <translation>Mostrar fuentes y otros detalles</translation>
    </message>
    <message>
        <source> in</source>
        <translation> pulg.</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Vino</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Óxido</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Verde azulado</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Azul marino</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Ciruela</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Propios</translation>
    </message>
    <message>
        <source>As in the theme</source>
        <translation>Como en el tema</translation>
    </message>
</context>
<context>
    <name>cursus::ThemeGallery</name>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Own Themes</source>
        <translation>Temas propios</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>&amp;Save as Own Theme…</source>
        <translation>&amp;Guardar como tema propio…</translation>
    </message>
    <message>
        <source>&amp;Export to a File…</source>
        <translation>E&amp;xportar a un archivo…</translation>
    </message>
    <message>
        <source>&amp;Import from a File…</source>
        <translation>&amp;Importar de un archivo…</translation>
    </message>
    <message>
        <source>&amp;Delete This Theme</source>
        <translation>&amp;Eliminar este tema</translation>
    </message>
    <message>
        <source>&amp;Reset My Changes</source>
        <translation>&amp;Descartar mis cambios</translation>
    </message>
    <message>
        <source>Change Theme</source>
        <translation>Cambiar tema</translation>
    </message>
    <message>
        <source>Save Theme</source>
        <translation>Guardar tema</translation>
    </message>
    <message>
        <source>Name of the theme:</source>
        <translation>Nombre del tema:</translation>
    </message>
    <message>
        <source>The theme could not be used.</source>
        <translation>No se pudo usar el tema.</translation>
    </message>
    <message>
        <source>Add Theme</source>
        <translation>Añadir tema</translation>
    </message>
    <message>
        <source>Export Theme</source>
        <translation>Exportar tema</translation>
    </message>
    <message>
        <source>Themes (*.json)</source>
        <translation>Temas (*.json)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Import Theme</source>
        <translation>Importar tema</translation>
    </message>
    <message>
        <source>Themes (*.json);;All files (*)</source>
        <translation>Temas (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Delete Theme</source>
        <translation>Eliminar tema</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compacto</translation>
    </message>
    <message>
        <source>Margin</source>
        <comment>a theme with dates in the margin</comment>
        <translation>Al margen</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderno</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Erudito</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Lateral</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Señal</translation>
    </message>
</context>
<context>
    <name>cursus::TickList</name>
    <message>
        <source>Only here</source>
        <translation>Solo aquí</translation>
    </message>
    <message>
        <source>Keep this off every other CV</source>
        <translation>Mantener fuera de todos los demás CV</translation>
    </message>
</context>
<context>
    <name>cursus::Tr</name>
    <message>
        <source>Plain</source>
        <translation>Sencillo</translation>
    </message>
    <message>
        <source>Chicago (notes and bibliography)</source>
        <translation>Chicago (notas y bibliografía)</translation>
    </message>
    <message>
        <source>there is no citation style “%1”; the styles are: %2</source>
        <translation>no existe el estilo de cita «%1»; los estilos son: %2</translation>
    </message>
    <message>
        <source>this style only points to another; use the file “%1.csl” instead</source>
        <translation>este estilo solo remite a otro; use en su lugar el archivo «%1.csl»</translation>
    </message>
    <message>
        <source>the style’s macros expand too far: the limit is %1 elements</source>
        <translation>las macros del estilo se expanden demasiado: el límite es de %1 elementos</translation>
    </message>
    <message>
        <source>the style has no macro “%1”</source>
        <translation>el estilo no tiene la macro «%1»</translation>
    </message>
    <message>
        <source>the macro “%1” calls itself, in a cycle</source>
        <translation>la macro «%1» se llama a sí misma, en un ciclo</translation>
    </message>
    <message>
        <source>this XML is not a CSL citation style</source>
        <translation>este XML no es un estilo de cita CSL</translation>
    </message>
    <message>
        <source>the style has no layout for a bibliography</source>
        <translation>el estilo no define un formato de bibliografía</translation>
    </message>
    <message>
        <source>Print what looks wrong in a CV; exit 3 if anything does.</source>
        <translation>Mostrar los posibles errores de un CV; sale con 3 si hay alguno.</translation>
    </message>
    <message>
        <source>Check this profile of the library.</source>
        <translation>Comprobar este perfil de la biblioteca.</translation>
    </message>
    <message>
        <source>The CV to check; else Full.</source>
        <translation>El CV que se comprueba; por defecto, Full.</translation>
    </message>
    <message>
        <source>name at least one file with publications</source>
        <translation>indique al menos un archivo con publicaciones</translation>
    </message>
    <message>
        <source>there are no publications to cite</source>
        <translation>no hay publicaciones que citar</translation>
    </message>
    <message>
        <source>Print every reference on a line, as the style has it.</source>
        <translation>Mostrar cada referencia en una línea, según el estilo.</translation>
    </message>
    <message>
        <source>there is no profile “%1”; “cursus list profiles” shows the names</source>
        <translation>no existe el perfil «%1»; «cursus list profiles» muestra los nombres</translation>
    </message>
    <message>
        <source>name either files or, with --profile, a profile of the library</source>
        <translation>indique archivos o bien, con --profile, un perfil de la biblioteca</translation>
    </message>
    <message>
        <source>the profile has no variant “%1”; it has: %2</source>
        <translation>el perfil no tiene la variante «%1»; tiene: %2</translation>
    </message>
    <message>
        <source>there is no format “%1”; “cursus list formats” shows the names</source>
        <translation>no existe el formato «%1»; «cursus list formats» muestra los nombres</translation>
    </message>
    <message>
        <source>the output would replace an input file or the library</source>
        <translation>la salida reemplazaría un archivo de entrada o la biblioteca</translation>
    </message>
    <message>
        <source>The file to write; - for standard output.</source>
        <translation>El archivo que se escribe; - para la salida estándar.</translation>
    </message>
    <message>
        <source>One of “list styles”, or a .csl file, for references.</source>
        <translation>Uno de «list styles», o un archivo .csl, para las referencias.</translation>
    </message>
    <message>
        <source>The kind of entry in a spreadsheet, or in a text without headings.</source>
        <translation>La clase de entrada de una hoja de cálculo o de un texto sin títulos.</translation>
    </message>
    <message>
        <source>The library; else CURSUS_LIBRARY, else your own.</source>
        <translation>La biblioteca; por defecto, CURSUS_LIBRARY o, si no, la suya.</translation>
    </message>
    <message>
        <source>Fail on any warning.</source>
        <translation>Fallar ante cualquier advertencia.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file</source>
        <translation>«%1» no es un comando ni un archivo</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso:  %1</translation>
    </message>
    <message>
        <source>   or: %1</source>
        <translation>   o: %1</translation>
    </message>
    <message>
        <source>Without a command, Cursus opens its window and offers to import the files.</source>
        <translation>Sin un comando, Cursus abre su ventana y ofrece importar los archivos.</translation>
    </message>
    <message>
        <source>Commands, which need no display and each take --help:</source>
        <translation>Comandos (no necesitan entorno gráfico y todos admiten --help):</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostrar la versión.</translation>
    </message>
    <message>
        <source>Exit codes: 0 done; 1 failed, with nothing changed; 2 wrong usage;
3 written in full, but over the page limit, or “check” found something.</source>
        <translation>Códigos de salida: 0 hecho; 1 error, sin cambiar nada; 2 uso incorrecto;
3 escrito por completo, pero supera el límite de páginas, o «check» halló algo.</translation>
    </message>
    <message>
        <source>the library’s file name is empty</source>
        <translation>el nombre de archivo de la biblioteca está vacío</translation>
    </message>
    <message>
        <source>there is no kind of entry “%1”</source>
        <translation>no existe la clase de entrada «%1»</translation>
    </message>
    <message>
        <source>the output cannot be written: %1</source>
        <translation>no se puede escribir la salida: %1</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Pruebe con «%1».</translation>
    </message>
    <message>
        <source>stopped by --strict; nothing was written or changed</source>
        <translation>detenido por --strict; no se escribió ni se cambió nada</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2, not “%3”</source>
        <translation>--%1 requiere un número entero a partir de %2, no «%3»</translation>
    </message>
    <message>
        <source>--all-variants takes a folder for -o, and no --variant</source>
        <translation>--all-variants requiere una carpeta en -o y no admite --variant</translation>
    </message>
    <message>
        <source>one file of this format holds all variants; leave out --all-variants</source>
        <translation>un solo archivo de este formato contiene todas las variantes; omita --all-variants</translation>
    </message>
    <message>
        <source>name the output with -o, or use “-o -” for standard output</source>
        <translation>indique la salida con -o, o use «-o -» para la salida estándar</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter, not “%1”</source>
        <translation>--paper admite a4 o letter, no «%1»</translation>
    </message>
    <message>
        <source>there is no language “%1”; the languages are: %2</source>
        <translation>no existe el idioma «%1»; los idiomas son: %2</translation>
    </message>
    <message>
        <source>Export this profile of the library.</source>
        <translation>Exportar este perfil de la biblioteca.</translation>
    </message>
    <message>
        <source>One of “list formats”; else by OUT’s extension.</source>
        <translation>Uno de «list formats»; por defecto, según la extensión de OUT.</translation>
    </message>
    <message>
        <source>One of “list themes”, or a theme file.</source>
        <translation>Uno de «list themes», o un archivo de tema.</translation>
    </message>
    <message>
        <source>The paper of a PDF.</source>
        <translation>El tamaño de papel de un PDF.</translation>
    </message>
    <message>
        <source>The CV’s language, such as de.</source>
        <translation>El idioma del CV; por ejemplo, es.</translation>
    </message>
    <message>
        <source>Leave out what ended before this year.</source>
        <translation>Omitir lo que terminó antes del año indicado.</translation>
    </message>
    <message>
        <source>The columns of plain text; 0 for no wrapping.</source>
        <translation>Las columnas del texto sin formato; 0 para no cortar las líneas.</translation>
    </message>
    <message numerus="yes">
        <source>Would create the profile “%1” with %n entries.</source>
        <translation>
            <numerusform>Se crearía el perfil «%1» con %n entrada.</numerusform>
            <numerusform>Se crearía el perfil «%1» con %n entradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Created the profile “%1” with %n entries.</source>
        <translation>
            <numerusform>Se creó el perfil «%1» con %n entrada.</numerusform>
            <numerusform>Se creó el perfil «%1» con %n entradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 already there</source>
        <translation>nuevas: %1, modificadas: %2, ya existentes: %3</translation>
    </message>
    <message>
        <source>, %1 deleted</source>
        <translation>, eliminadas: %1</translation>
    </message>
    <message>
        <source>, %1 in conflict</source>
        <translation>, en conflicto: %1</translation>
    </message>
    <message>
        <source>, %1 left out because you deleted or declined them</source>
        <translation>, omitidas porque usted las eliminó o rechazó: %1</translation>
    </message>
    <message>
        <source>Would merge into the profile “%1”: %2.</source>
        <translation>Se fusionaría con el perfil «%1». Entradas %2.</translation>
    </message>
    <message>
        <source>Merged into the profile “%1”: %2.</source>
        <translation>Se fusionó con el perfil «%1». Entradas %2.</translation>
    </message>
    <message>
        <source>both copies changed “%1” of “%2”; “%3” is kept, and “%4” is in the history</source>
        <translation>ambas copias cambiaron «%1» de «%2»; se conserva «%3», y «%4» queda en el historial</translation>
    </message>
    <message>
        <source>name at least one file to import</source>
        <translation>indique al menos un archivo para importar</translation>
    </message>
    <message>
        <source>the profile’s name is empty</source>
        <translation>el nombre del perfil está vacío</translation>
    </message>
    <message numerus="yes">
        <source>%n records repeated another, and were merged into it.</source>
        <translation>
            <numerusform>%n registro repetía otro y se fusionó con él.</numerusform>
            <numerusform>%n registros repetían otros y se fusionaron con ellos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preprints seem to have a published version; the window can merge them.</source>
        <translation>
            <numerusform>%n prepublicación parece tener una versión publicada; puede fusionarlas en la ventana.</numerusform>
            <numerusform>%n prepublicaciones parecen tener una versión publicada; puede fusionarlas en la ventana.</numerusform>
        </translation>
    </message>
    <message>
        <source>Create a profile from files, or merge them into one.</source>
        <translation>Crear un perfil a partir de archivos, o fusionarlos con uno.</translation>
    </message>
    <message>
        <source>The profile to merge into, or the name of the new one.</source>
        <translation>El perfil con el que se fusiona, o el nombre del nuevo.</translation>
    </message>
    <message>
        <source>Say what would happen, and change nothing.</source>
        <translation>Indicar qué ocurriría, sin cambiar nada.</translation>
    </message>
    <message>
        <source>name the profile with --profile</source>
        <translation>indique el perfil con --profile</translation>
    </message>
    <message>
        <source>say what to list: profiles, variants, themes, styles or formats</source>
        <translation>indique qué listar: profiles, variants, themes, styles o formats</translation>
    </message>
    <message>
        <source>Print one name a line.</source>
        <translation>Mostrar un nombre por línea.</translation>
    </message>
    <message>
        <source>The profile whose variants, themes or styles to list.</source>
        <translation>El perfil cuyas variantes, temas o estilos se listan.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2025, 2025-09 or 2025-09-01, not “%2”</source>
        <translation>--%1 requiere una fecha como 2025, 2025-09 o 2025-09-01, no «%2»</translation>
    </message>
    <message>
        <source>name the dates with --from and --to</source>
        <translation>indique las fechas con --from y --to</translation>
    </message>
    <message>
        <source>Report on this profile of the library.</source>
        <translation>Hacer el informe de este perfil de la biblioteca.</translation>
    </message>
    <message>
        <source>The last day; else today.</source>
        <translation>El último día; por defecto, hoy.</translation>
    </message>
    <message>
        <source>Suggested: the newest, with those that you led first. Choose your own for each proposal.</source>
        <translation>Sugerencia: los más recientes, empezando por los que usted lideró. Haga su propia selección para cada propuesta.</translation>
    </message>
    <message>
        <source>The form takes %1, so these are the newest of %2.</source>
        <translation>El formulario admite %1; se muestra lo más reciente de un total de %2.</translation>
    </message>
    <message>
        <source>From an entry without a date</source>
        <translation>De una entrada sin fecha</translation>
    </message>
    <message>
        <source>“%1” in “%2” stands for people who are not listed</source>
        <translation>«%1», en «%2», representa a personas que no figuran en la lista</translation>
    </message>
    <message>
        <source>Advisor for “%1”; NSF asks only for PhD advisors</source>
        <translation>Dirigió «%1»; la NSF solo pide directores de tesis doctoral</translation>
    </message>
    <message>
        <source>The initials fit several people</source>
        <translation>Las iniciales corresponden a varias personas</translation>
    </message>
    <message>
        <source>Also spelled %1</source>
        <translation>También figura como %1</translation>
    </message>
    <message>
        <source>Name missing: add the editors whom you work with to this service role</source>
        <translation>Falta el nombre: añada a esta labor de gestión los editores con quienes trabaja</translation>
    </message>
    <message>
        <source>Affiliation missing</source>
        <translation>Falta la afiliación</translation>
    </message>
    <message>
        <source>Rules as of %1, from: %2 (%3).</source>
        <translation>Normas vigentes al %1, según: %2 (%3).</translation>
    </message>
    <message>
        <source>The expected date, %1, has passed.</source>
        <translation>La fecha prevista, %1, ya pasó.</translation>
    </message>
    <message>
        <source>It was granted before it was filed.</source>
        <translation>La concesión es anterior a la solicitud.</translation>
    </message>
    <message>
        <source>It is active, but ended more than a year ago.</source>
        <translation>Figura en curso, pero terminó hace más de un año.</translation>
    </message>
    <message>
        <source>This date is far in the future.</source>
        <translation>Esta fecha está en un futuro muy lejano.</translation>
    </message>
    <message>
        <source>It has been under review for more than a year. Is that still so?</source>
        <translation>Lleva más de un año en revisión. ¿Sigue así?</translation>
    </message>
    <message>
        <source>You are not among the authors. If you are, under another name, add that to the header’s other names.</source>
        <translation>Usted no figura entre los autores. Si figura con otro nombre, añádalo a «Otros nombres de firma» en el encabezado.</translation>
    </message>
    <message>
        <source>It seems to be a duplicate of “%1”.</source>
        <translation>Parece un duplicado de «%1».</translation>
    </message>
    <message>
        <source>It seems to be a duplicate: the preprint of “%1”.</source>
        <translation>Parece un duplicado: la prepublicación de «%1».</translation>
    </message>
    <message>
        <source>The venue “%1” is spelled “%2” elsewhere.</source>
        <translation>El medio «%1» aparece escrito «%2» en otro lugar.</translation>
    </message>
    <message>
        <source>“%1” ends before it starts.</source>
        <translation>«%1» termina antes de empezar.</translation>
    </message>
    <message>
        <source>“%1” does not look like an e-mail address.</source>
        <translation>«%1» no parece una dirección de correo electrónico.</translation>
    </message>
    <message>
        <source>“%1” is no valid ORCID iD: a digit is missing or wrong.</source>
        <translation>«%1» no es un ORCID iD válido: falta un dígito o hay uno erróneo.</translation>
    </message>
    <message>
        <source>“%1” is no DOI, which looks like 10.5555/12345678.</source>
        <translation>«%1» no es un DOI; un DOI tiene la forma 10.5555/12345678.</translation>
    </message>
    <message>
        <source>the kind “%1” is unknown; this is read as a custom entry</source>
        <translation>la clase «%1» es desconocida; se lee como entrada personalizada</translation>
    </message>
    <message>
        <source>the entry names no kind; it is read as a custom entry</source>
        <translation>la entrada no indica su clase; se lee como entrada personalizada</translation>
    </message>
    <message>
        <source>the nesting is too deep: the limit is %1 levels</source>
        <translation>el anidamiento es demasiado profundo: el límite es de %1 niveles</translation>
    </message>
    <message>
        <source>the key “%1” is repeated; its value on line %2 is ignored</source>
        <translation>la clave «%1» está repetida; se ignora su valor de la línea %2</translation>
    </message>
    <message>
        <source>a comma or a closing brace is missing</source>
        <translation>falta una coma o una llave de cierre</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing</source>
        <translation>falta una coma o un corchete de cierre</translation>
    </message>
    <message>
        <source>nothing follows the last comma</source>
        <translation>no hay nada después de la última coma</translation>
    </message>
    <message>
        <source>a colon is missing after the key</source>
        <translation>faltan los dos puntos después de la clave</translation>
    </message>
    <message>
        <source>more text follows the end of the data</source>
        <translation>hay más texto después del final de los datos</translation>
    </message>
    <message>
        <source>the file ends before its JSON does; it may be truncated</source>
        <translation>el archivo termina antes que su JSON; puede estar truncado</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>este JSON no es válido: %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>this object</source>
        <translation>este objeto</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>el texto «%1»</translation>
    </message>
    <message>
        <source>the value %1</source>
        <translation>el valor %1</translation>
    </message>
    <message>
        <source>the key “%1” is unknown, so its value is not used</source>
        <translation>la clave «%1» es desconocida, así que su valor no se usa</translation>
    </message>
    <message>
        <source>%1 does not fit here, so it is not used</source>
        <translation>%1 no corresponde aquí, así que no se usa</translation>
    </message>
    <message>
        <source>the format is not “cursus”</source>
        <translation>el formato no es «cursus»</translation>
    </message>
    <message>
        <source>the file is in format version %1, and this Cursus reads up to version %2; open it with a newer Cursus</source>
        <translation>el archivo usa la versión %1 del formato y este Cursus lee hasta la %2; ábralo con un Cursus más reciente</translation>
    </message>
    <message>
        <source>this must be an object, in braces</source>
        <translation>debe ser un objeto, entre llaves</translation>
    </message>
    <message>
        <source>this must be a list, in square brackets</source>
        <translation>debe ser una lista, entre corchetes</translation>
    </message>
    <message>
        <source>there are too many entries: the limit is %1 in a profile</source>
        <translation>hay demasiadas entradas: el límite es de %1 por perfil</translation>
    </message>
    <message>
        <source>a text is too long: the limit is %1 MiB</source>
        <translation>un texto es demasiado largo: el límite es de %1 MiB</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Organization</source>
        <translation>Organización</translation>
    </message>
    <message>
        <source>Northfield Lab</source>
        <translation>Laboratorio Valdenorte</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Institución</translation>
    </message>
    <message>
        <source>Northfield University</source>
        <translation>Universidad de Valdenorte</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Department, faculty or team</source>
        <translation>Departamento, facultad o equipo</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Entidad</translation>
    </message>
    <message>
        <source>Journal, society or committee</source>
        <translation>Revista, sociedad o comité</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Bergen, Norway</source>
        <translation>Valparaíso, Chile</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>May 2025</source>
        <translation>mayo 2025</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Sep 2021 – present</source>
        <translation>sept 2021 – actualidad</translation>
    </message>
    <message>
        <source>Advisors</source>
        <translation>Directores</translation>
    </message>
    <message>
        <source>Teo Marn, Uma Pell</source>
        <translation>Teo Marnés, Inés Pelayo</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>125,000</source>
        <translation>125 000</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Python, C++, Remote sensing</source>
        <translation>Python, C++, Teledetección</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Paragraphs or bullets</source>
        <translation>Párrafos o viñetas</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Own fields</source>
        <translation>Campos propios</translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation>Notas privadas</translation>
    </message>
    <message>
        <source>Never printed</source>
        <translation>Nunca se imprimen</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>For sorting entries into sections</source>
        <translation>Para repartir las entradas en secciones</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>selected, industry</source>
        <translation>destacado, industria</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>News item</source>
        <translation>Novedad</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Novedades</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Ice-sheet dynamics</source>
        <translation>Dinámica de glaciares</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Interés</translation>
    </message>
    <message>
        <source>Interests</source>
        <translation>Intereses</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Titulación</translation>
    </message>
    <message>
        <source>PhD</source>
        <translation>Doctorado</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Geophysics</source>
        <translation>Geofísica</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Calificación</translation>
    </message>
    <message>
        <source>With distinction</source>
        <translation>Cum laude</translation>
    </message>
    <message>
        <source>Thesis</source>
        <translation>Tesis</translation>
    </message>
    <message>
        <source>Title of the thesis</source>
        <translation>Título de la tesis</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Asignaturas</translation>
    </message>
    <message>
        <source>Fluid dynamics, Inverse problems</source>
        <translation>Dinámica de fluidos, Problemas inversos</translation>
    </message>
    <message>
        <source>Education</source>
        <translation>Formación académica</translation>
    </message>
    <message>
        <source>Postdoctoral researcher</source>
        <translation>Investigadora posdoctoral</translation>
    </message>
    <message>
        <source>About the organization</source>
        <translation>Sobre la organización</translation>
    </message>
    <message>
        <source>A few words on what it does</source>
        <translation>Unas palabras sobre su actividad</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Experiencia</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Autores</translation>
    </message>
    <message>
        <source>Ila Voss*, Teo Marn*, Uma Pell</source>
        <translation>Ana Valdor*, Teo Marnés*, Inés Pelayo</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Journal article</source>
        <translation>Artículo en revista</translation>
    </message>
    <message>
        <source>Conference paper</source>
        <translation>Artículo en congreso</translation>
    </message>
    <message>
        <source>Workshop paper</source>
        <translation>Artículo en taller</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Póster</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>Edited volume</source>
        <translation>Volumen editado</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Capítulo de libro</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Reseña</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Preprint</source>
        <translation>Prepublicación</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Conjunto de datos</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Journal, conference or book</source>
        <translation>Revista, congreso o libro</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>In press</source>
        <translation>En prensa</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Under review</source>
        <translation>En revisión</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>In preparation</source>
        <translation>En preparación</translation>
    </message>
    <message>
        <source>DOI</source>
        <translation>DOI</translation>
    </message>
    <message>
        <source>Short venue</source>
        <translation>Medio abreviado</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>Editores</translation>
    </message>
    <message>
        <source>Translators</source>
        <translation>Traductores</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Editorial</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Edición</translation>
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
        <translation>Revisión por pares</translation>
    </message>
    <message>
        <source>Distinction</source>
        <translation>Distinción</translation>
    </message>
    <message>
        <source>Best Paper</source>
        <translation>Premio al mejor artículo</translation>
    </message>
    <message>
        <source>Work reviewed or translated</source>
        <translation>Obra reseñada o traducida</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Printed after the reference</source>
        <translation>Se imprime tras la referencia</translation>
    </message>
    <message>
        <source>Other CSL variables</source>
        <translation>Otras variables CSL</translation>
    </message>
    <message>
        <source>Publication</source>
        <translation>Publicación</translation>
    </message>
    <message>
        <source>Publications</source>
        <translation>Publicaciones</translation>
    </message>
    <message>
        <source>Funder</source>
        <translation>Financiador</translation>
    </message>
    <message>
        <source>Polar Research Council</source>
        <translation>Consejo de Investigación Polar</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Principal investigator</source>
        <translation>Investigador principal</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>En trámite</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Finalizado</translation>
    </message>
    <message>
        <source>Not funded</source>
        <translation>No financiado</translation>
    </message>
    <message>
        <source>Own share</source>
        <translation>Parte propia</translation>
    </message>
    <message>
        <source>Co-investigators</source>
        <translation>Coinvestigadores</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Proyecto financiado</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>Proyectos financiados</translation>
    </message>
    <message>
        <source>Awarded by</source>
        <translation>Otorgado por</translation>
    </message>
    <message>
        <source>Glaciological Union</source>
        <translation>Unión Glaciológica</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>Premio</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Premios y distinciones</translation>
    </message>
    <message>
        <source>Keynote</source>
        <translation>Conferencia plenaria</translation>
    </message>
    <message>
        <source>Invited talk</source>
        <translation>Ponencia invitada</translation>
    </message>
    <message>
        <source>Contributed talk</source>
        <translation>Comunicación</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Conference or seminar</source>
        <translation>Congreso o seminario</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Ponentes</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Ponencia</translation>
    </message>
    <message>
        <source>Talks</source>
        <translation>Ponencias</translation>
    </message>
    <message>
        <source>Course code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Instructor</source>
        <translation>Docente</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Undergraduate</source>
        <translation>Grado o licenciatura</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Periodos</translation>
    </message>
    <message>
        <source>Fall 2023; Fall 2024</source>
        <translation>2023/24; 2024/25</translation>
    </message>
    <message>
        <source>Enrolment</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Asignatura</translation>
    </message>
    <message>
        <source>Teaching</source>
        <translation>Docencia</translation>
    </message>
    <message>
        <source>Main advisor</source>
        <translation>Directora principal</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Now a postdoc at Northfield Lab</source>
        <translation>Ahora posdoc en el Laboratorio Valdenorte</translation>
    </message>
    <message>
        <source>Advisee</source>
        <translation>Trabajo dirigido</translation>
    </message>
    <message>
        <source>Advising</source>
        <translation>Dirección de trabajos</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>Lab, company or course</source>
        <translation>Laboratorio, empresa o asignatura</translation>
    </message>
    <message>
        <source>Maintainer</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>A trial’s registry id</source>
        <translation>N.º de registro de un ensayo</translation>
    </message>
    <message>
        <source>Best Poster finalist</source>
        <translation>Finalista al mejor póster</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Proyectos</translation>
    </message>
    <message>
        <source>Inventors</source>
        <translation>Inventores</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Oficina</translation>
    </message>
    <message>
        <source>European Patent Office</source>
        <translation>Oficina Europea de Patentes</translation>
    </message>
    <message>
        <source>Granted</source>
        <translation>Concedida</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Caducada</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Solicitada</translation>
    </message>
    <message>
        <source>Patent</source>
        <translation>Patente</translation>
    </message>
    <message>
        <source>Patents</source>
        <translation>Patentes</translation>
    </message>
    <message>
        <source>Associate editor</source>
        <translation>Editor asociado</translation>
    </message>
    <message>
        <source>Editorial</source>
        <translation>Labor editorial</translation>
    </message>
    <message>
        <source>Committee</source>
        <translation>Comité</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Revisión por pares</translation>
    </message>
    <message>
        <source>Institutional</source>
        <translation>Gestión universitaria</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Cargo de dirección</translation>
    </message>
    <message>
        <source>Outreach</source>
        <translation>Divulgación</translation>
    </message>
    <message>
        <source>Volunteer</source>
        <translation>Voluntariado</translation>
    </message>
    <message>
        <source>Editors you work with</source>
        <translation>Editores con quienes trabaja</translation>
    </message>
    <message>
        <source>For the list of collaborators; never printed</source>
        <translation>Para la lista de colaboradores; nunca se imprime</translation>
    </message>
    <message>
        <source>Service role</source>
        <translation>Labor de gestión</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Gestión y servicio</translation>
    </message>
    <message>
        <source>Fellow</source>
        <translation>Miembro de número</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Sociedad científica</translation>
    </message>
    <message>
        <source>Memberships</source>
        <translation>Sociedades científicas</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Habilitación</translation>
    </message>
    <message>
        <source>Board certification</source>
        <translation>Especialidad</translation>
    </message>
    <message>
        <source>Issued by</source>
        <translation>Expedido por</translation>
    </message>
    <message>
        <source>Jurisdiction</source>
        <translation>Jurisdicción</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certificaciones</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Programming</source>
        <translation>Programación</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Competencia</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Competencias</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Inglés</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Custom entry</source>
        <translation>Entrada personalizada</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros méritos</translation>
    </message>
    <message>
        <source>Professor</source>
        <translation>Profesora titular</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Your name, as it should print</source>
        <translation>Su nombre, tal como debe imprimirse</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Tratamiento</translation>
    </message>
    <message>
        <source>Prof. Dr.</source>
        <translation>Prof. Dr.</translation>
    </message>
    <message>
        <source>Post-nominals</source>
        <translation>Títulos tras el nombre</translation>
    </message>
    <message>
        <source>PhD, FRS</source>
        <translation>PhD, MSc</translation>
    </message>
    <message>
        <source>Other names in print</source>
        <translation>Otros nombres de firma</translation>
    </message>
    <message>
        <source>Ila Voss-Renn</source>
        <translation>Ana Valdor-Renedo</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>PhD student in Geophysics</source>
        <translation>Estudiante de doctorado en Geofísica</translation>
    </message>
    <message>
        <source>Affiliations</source>
        <translation>Afiliaciones</translation>
    </message>
    <message>
        <source>Department and university, one a line</source>
        <translation>Departamento y universidad, uno por línea</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>A few sentences on your work</source>
        <translation>Unas frases sobre su trabajo</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Disponibilidad</translation>
    </message>
    <message>
        <source>Open to internships in summer 2027</source>
        <translation>Disponible para prácticas en el verano de 2027</translation>
    </message>
    <message>
        <source>Personal details</source>
        <translation>Datos personales</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Other spellings</source>
        <translation>Otras grafías</translation>
    </message>
    <message>
        <source>Affiliation</source>
        <translation>Afiliación</translation>
    </message>
    <message>
        <source>My student</source>
        <translation>Mi estudiante</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Colega</translation>
    </message>
    <message>
        <source>this is not a text file: it has binary data at byte %1</source>
        <translation>no es un archivo de texto: tiene datos binarios en el byte %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar «%1»</translation>
    </message>
    <message>
        <source>Translate %1</source>
        <translation>Traducir «%1»</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Entries</source>
        <translation>
            <numerusform>Eliminar %n entrada</numerusform>
            <numerusform>Eliminar %n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge Preprint</source>
        <translation>Fusionar prepublicación</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n Entries</source>
        <translation>
            <numerusform>Restaurar %n entrada</numerusform>
            <numerusform>Restaurar %n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Version</source>
        <translation>Restaurar versión</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n Entries as Peer Reviewed</source>
        <translation>
            <numerusform>Marcar %n entrada como revisada por pares</numerusform>
            <numerusform>Marcar %n entradas como revisadas por pares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tag %n Entries</source>
        <translation>
            <numerusform>Etiquetar %n entrada</numerusform>
            <numerusform>Etiquetar %n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Kind to %1</source>
        <translation>Cambiar la clase a «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Entries</source>
        <translation>
            <numerusform>Mover %n entrada</numerusform>
            <numerusform>Mover %n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the academic year %1</source>
        <translation>Se lee como el año académico %1</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Se lee como %1</translation>
    </message>
    <message numerus="yes">
        <source>Read as %n names: %1</source>
        <translation>
            <numerusform>Se lee como %n nombre: %1</numerusform>
            <numerusform>Se lee como %n nombres: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Nueva entrada: %1</translation>
    </message>
    <message>
        <source>Bring Back Dismissed</source>
        <translation>Recuperar avisos descartados</translation>
    </message>
    <message>
        <source>Note Affiliation</source>
        <translation>Anotar afiliación</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Fusionar personas</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>(ninguna)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>custom entries</source>
        <translation>entradas personalizadas</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>entradas</translation>
    </message>
    <message>
        <source>peer-reviewed %1</source>
        <translation>%1 con revisión por pares</translation>
    </message>
    <message>
        <source>%1 of this year</source>
        <translation>%1 de este año</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the last %n years</source>
        <translation>
            <numerusform>%1 desde hace %n año</numerusform>
            <numerusform>%1 de los últimos %n años</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 desde %2</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 hasta %2</translation>
    </message>
    <message>
        <source>%1 where I am first author</source>
        <translation>%1, con mi nombre en primer lugar</translation>
    </message>
    <message>
        <source>%1 where I am last author</source>
        <translation>%1, con mi nombre en último lugar</translation>
    </message>
    <message>
        <source>%1 where I am first or last author</source>
        <translation>%1, con mi nombre en primer o último lugar</translation>
    </message>
    <message>
        <source>%1 where I am the only author</source>
        <translation>%1, de mi sola autoría</translation>
    </message>
    <message>
        <source>%1: the newest %2</source>
        <translation>%1: máximo %2, desde lo más reciente</translation>
    </message>
    <message>
        <source>%1: the oldest %2</source>
        <translation>%1: máximo %2, desde lo más antiguo</translation>
    </message>
    <message>
        <source>%1: the first %2</source>
        <translation>%1: máximo %2, desde el principio</translation>
    </message>
    <message>
        <source>A heading, with no entries of its own</source>
        <translation>Un título, sin entradas propias</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of the window’s language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>%1 picked by hand</source>
        <translation>selección manual de %1</translation>
    </message>
    <message>
        <source>without a status</source>
        <translation>sin indicar</translation>
    </message>
    <message>
        <source>%1 that are %2</source>
        <translation>%1 (estado: %2)</translation>
    </message>
    <message>
        <source>%1, in the category %2</source>
        <translation>%1, en la categoría %2</translation>
    </message>
    <message>
        <source>%1, tagged %2</source>
        <translation>%1, con la etiqueta %2</translation>
    </message>
    <message>
        <source>Not marked as peer reviewed</source>
        <translation>No consta revisión por pares</translation>
    </message>
    <message>
        <source>Outside the section’s years</source>
        <translation>Fuera de los años de la sección</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>Desmarcada</translation>
    </message>
    <message>
        <source>Its section is hidden</source>
        <translation>Su sección está oculta</translation>
    </message>
    <message>
        <source>No section for it</source>
        <translation>Ninguna sección la incluye</translation>
    </message>
    <message>
        <source>Not picked</source>
        <translation>No elegida</translation>
    </message>
    <message>
        <source>Add Section</source>
        <translation>Añadir sección</translation>
    </message>
    <message>
        <source>Add Subsection</source>
        <translation>Añadir subsección</translation>
    </message>
    <message>
        <source>Add Heading</source>
        <translation>Añadir título</translation>
    </message>
    <message>
        <source>Move Section</source>
        <translation>Mover sección</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>Quitar sección</translation>
    </message>
    <message>
        <source>Rename Section</source>
        <translation>Renombrar sección</translation>
    </message>
    <message>
        <source>Hide Section</source>
        <translation>Ocultar sección</translation>
    </message>
    <message>
        <source>Show Section</source>
        <translation>Mostrar sección</translation>
    </message>
    <message numerus="yes">
        <source>Show %n Entries</source>
        <translation>
            <numerusform>Mostrar %n entrada</numerusform>
            <numerusform>Mostrar %n entradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide %n Entries</source>
        <translation>
            <numerusform>Ocultar %n entrada</numerusform>
            <numerusform>Ocultar %n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Bullet</source>
        <translation>Mostrar viñeta</translation>
    </message>
    <message>
        <source>Hide Bullet</source>
        <translation>Ocultar viñeta</translation>
    </message>
    <message>
        <source>Keep Bullet to This CV</source>
        <translation>Limitar viñeta a este CV</translation>
    </message>
    <message>
        <source>Share Bullet</source>
        <translation>Compartir viñeta</translation>
    </message>
    <message>
        <source>Change Signature</source>
        <translation>Cambiar firma</translation>
    </message>
    <message>
        <source>the record has neither a title nor a PMID, and is left out</source>
        <translation>el registro no tiene título ni PMID, y se omite</translation>
    </message>
    <message>
        <source>the bibliography has no entries</source>
        <translation>la bibliografía no tiene entradas</translation>
    </message>
    <message>
        <source>the record has neither a title nor an author, and is left out</source>
        <translation>el registro no tiene título ni autor, y se omite</translation>
    </message>
    <message>
        <source>the entry “%1” refers to “%2”, which is not in the file</source>
        <translation>la entrada «%1» remite a «%2», que no está en el archivo</translation>
    </message>
    <message>
        <source>the entries “%1” and “%2” refer to each other, in a cycle</source>
        <translation>las entradas «%1» y «%2» remiten la una a la otra, en un ciclo</translation>
    </message>
    <message>
        <source>the cross-references expand too far: the limit is %1 MiB for a file</source>
        <translation>las referencias cruzadas se expanden demasiado: el límite es de %1 MiB por archivo</translation>
    </message>
    <message>
        <source>this entry is left out: %1</source>
        <translation>se omite esta entrada: %1</translation>
    </message>
    <message>
        <source>its opening brace is missing</source>
        <translation>falta su llave de apertura</translation>
    </message>
    <message>
        <source>a closing brace is missing</source>
        <translation>falta una llave de cierre</translation>
    </message>
    <message>
        <source>a field such as “title = {…}” is expected on line %1</source>
        <translation>se esperaba un campo como «title = {…}» en la línea %1</translation>
    </message>
    <message>
        <source>the @strings expand too far: the limit is %1 MiB for a file</source>
        <translation>las @string se expanden demasiado: el límite es de %1 MiB por archivo</translation>
    </message>
    <message>
        <source>no @string defines “%1”, so it is read as text</source>
        <translation>ninguna @string define «%1», así que se lee como texto</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing</source>
        <translation>faltan unas comillas de cierre</translation>
    </message>
    <message>
        <source>this is from Reactive Resume 3. Import it into a newer Reactive Resume, and export it from there</source>
        <translation>procede de Reactive Resume 3. Impórtelo en un Reactive Resume más reciente y expórtelo desde allí</translation>
    </message>
    <message>
        <source>the key “cv” holds neither a name nor sections</source>
        <translation>la clave «cv» no contiene ni un nombre ni secciones</translation>
    </message>
    <message>
        <source>the bundle’s profile.json is not a Cursus profile</source>
        <translation>el profile.json del paquete no es un perfil de Cursus</translation>
    </message>
    <message>
        <source>this archive is not a Cursus bundle: it has no profile.json</source>
        <translation>este archivo comprimido no es un paquete de Cursus: no contiene profile.json</translation>
    </message>
    <message>
        <source>JSON Resume has no list for these, so other tools will ignore them: %1</source>
        <translation>JSON Resume no tiene una lista para lo siguiente, así que otras herramientas lo ignorarán: %1</translation>
    </message>
    <message>
        <source>JSON Resume cannot hold these in full, so they are under extra keys that other tools ignore: %1</source>
        <translation>JSON Resume no admite por completo lo siguiente, así que va en claves adicionales que otras herramientas ignoran: %1</translation>
    </message>
    <message>
        <source>JSON Resume has no bold, italics, links in text or nested bullets; the text is written plain</source>
        <translation>JSON Resume no admite negrita, cursiva, enlaces en el texto ni viñetas anidadas; el texto se escribe sin formato</translation>
    </message>
    <message>
        <source>JSON Resume has no place for a section’s introduction, so it is left out</source>
        <translation>JSON Resume no tiene lugar para la introducción de una sección, así que se omite</translation>
    </message>
    <message>
        <source>this LinkedIn export holds nothing to import</source>
        <translation>esta exportación de LinkedIn no contiene nada que importar</translation>
    </message>
    <message>
        <source>the folder has too many files: the limit is %1</source>
        <translation>la carpeta tiene demasiados archivos: el límite es de %1</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>no se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>the folder holds too much: the limit is %1 MiB</source>
        <translation>la carpeta ocupa demasiado: el límite es de %1 MiB</translation>
    </message>
    <message>
        <source>this ORCID record holds nothing to import</source>
        <translation>este registro de ORCID no contiene nada que importar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Nombre de pila</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Apellidos</translation>
    </message>
    <message>
        <source>Own field</source>
        <translation>Campo propio</translation>
    </message>
    <message>
        <source>Keep, but do not print</source>
        <translation>Conservar sin imprimir</translation>
    </message>
    <message>
        <source>“%1” is not a date, so it is kept as text</source>
        <translation>«%1» no es una fecha, así que se conserva como texto</translation>
    </message>
    <message>
        <source>this row has more cells than the header, so some may be in the wrong column</source>
        <translation>esta fila tiene más celdas que el encabezado; algunas pueden estar en la columna equivocada</translation>
    </message>
    <message>
        <source>this row is a total, and is left out: %1</source>
        <translation>esta fila es un total, y se omite: %1</translation>
    </message>
    <message>
        <source>the spreadsheet has no rows under its header</source>
        <translation>la hoja de cálculo no tiene filas bajo el encabezado</translation>
    </message>
    <message>
        <source>the table has too many columns: the limit is %1</source>
        <translation>la tabla tiene demasiadas columnas: el límite es de %1</translation>
    </message>
    <message>
        <source>the document has no text</source>
        <translation>el documento no tiene texto</translation>
    </message>
    <message>
        <source>the entities expand to too much: the limit is %1 MiB</source>
        <translation>las entidades se expanden demasiado: el límite es de %1 MiB</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>este XML no es válido: %1</translation>
    </message>
    <message>
        <source>the aliases expand to too much: the limit is %1 MiB</source>
        <translation>los alias se expanden demasiado: el límite es de %1 MiB</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>este YAML no es válido: %1</translation>
    </message>
    <message>
        <source>the archive is damaged or truncated</source>
        <translation>el archivo comprimido está dañado o truncado</translation>
    </message>
    <message>
        <source>the archive holds a link or a path that leads out of it</source>
        <translation>el archivo comprimido contiene un enlace o una ruta que lleva fuera de él</translation>
    </message>
    <message>
        <source>the archive unpacks to too much: the limit is %1 MiB</source>
        <translation>el archivo ocupa demasiado al descomprimirse: el límite es de %1 MiB</translation>
    </message>
    <message>
        <source>the archive lacks this file</source>
        <translation>falta este elemento en el archivo comprimido</translation>
    </message>
    <message>
        <source>Split Entry</source>
        <translation>Dividir entrada</translation>
    </message>
    <message>
        <source>Join Entries</source>
        <translation>Unir entradas</translation>
    </message>
    <message>
        <source>&amp;Reports</source>
        <translation>&amp;Informes</translation>
    </message>
    <message>
        <source>&amp;Activity Between Two Dates…</source>
        <translation>&amp;Memoria de actividades…</translation>
    </message>
    <message>
        <source>&amp;Collaborators for NSF…</source>
        <translation>&amp;Colaboradores para la NSF…</translation>
    </message>
    <message>
        <source>&amp;Biosketch Worksheet for NSF and NIH…</source>
        <translation>&amp;Borrador de biosketch para NSF y NIH…</translation>
    </message>
    <message>
        <source>About Cursus</source>
        <translation>Acerca de Cursus</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vacío)</translation>
    </message>
    <message>
        <source>The newest good backup is from %1.</source>
        <translation>La última copia de seguridad en buen estado es del %1.</translation>
    </message>
    <message>
        <source>There is no good backup of it.</source>
        <translation>No hay ninguna copia de seguridad en buen estado.</translation>
    </message>
    <message>
        <source>The library could not be replaced.</source>
        <translation>No se pudo reemplazar la biblioteca.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Cursus library.</source>
        <translation>El archivo %1 está dañado o no es una biblioteca de Cursus.</translation>
    </message>
    <message>
        <source>&amp;Restore the Backup</source>
        <translation>&amp;Restaurar la copia</translation>
    </message>
    <message>
        <source>Start an &amp;Empty Library</source>
        <translation>Crear una biblioteca &amp;vacía</translation>
    </message>
    <message>
        <source>The library could not be opened, and is left as it is.</source>
        <translation>No se pudo abrir la biblioteca; se deja como está.</translation>
    </message>
    <message>
        <source>the picture is too large: the limit is %1 megapixels</source>
        <translation>la imagen es demasiado grande: el límite es de %1 megapíxeles</translation>
    </message>
    <message>
        <source>the picture is damaged, or in a format that Cursus cannot read</source>
        <translation>la imagen está dañada o tiene un formato que Cursus no puede leer</translation>
    </message>
    <message>
        <source>the theme’s value must be from %1 to %2</source>
        <translation>el valor del tema debe estar entre %1 y %2</translation>
    </message>
    <message>
        <source>there is no theme “%1”; the themes are: %2</source>
        <translation>no existe el tema «%1»; los temas son: %2</translation>
    </message>
    <message>
        <source>no installed font has these characters, so they print as boxes: %1</source>
        <translation>ninguna fuente instalada tiene estos caracteres, así que se imprimen como recuadros: %1</translation>
    </message>
    <message>
        <source>the answer holds no bibliographic record</source>
        <translation>la respuesta no contiene ningún registro bibliográfico</translation>
    </message>
    <message>
        <source>there is no display for the window; “cursus --help” lists the commands that need none</source>
        <translation>no hay entorno gráfico para la ventana; «cursus --help» muestra los comandos que no lo necesitan</translation>
    </message>
    <message>
        <source>the PDF could not be finished: %1</source>
        <translation>no se pudo terminar el PDF: %1</translation>
    </message>
    <message>
        <source>the CV has none of the pages that were chosen</source>
        <translation>el CV no tiene ninguna de las páginas elegidas</translation>
    </message>
    <message>
        <source>the printer did not accept the job</source>
        <translation>la impresora no aceptó el trabajo</translation>
    </message>
    <message>
        <source>the printer stopped during the job</source>
        <translation>la impresora se detuvo durante el trabajo</translation>
    </message>
    <message>
        <source>the backup cannot be written</source>
        <translation>no se puede escribir la copia de seguridad</translation>
    </message>
    <message>
        <source>the damaged library cannot be moved aside</source>
        <translation>no se puede apartar la biblioteca dañada</translation>
    </message>
    <message>
        <source>the backup cannot be copied</source>
        <translation>no se puede copiar el archivo de la copia de seguridad</translation>
    </message>
    <message>
        <source>the library is damaged</source>
        <translation>la biblioteca está dañada</translation>
    </message>
    <message>
        <source>this file is not a Cursus library, or it is damaged</source>
        <translation>este archivo no es una biblioteca de Cursus, o está dañado</translation>
    </message>
    <message>
        <source>the library is read-only, or has been moved</source>
        <translation>la biblioteca es de solo lectura o cambió de lugar</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the library or its folder cannot be opened</source>
        <translation>no se puede abrir la biblioteca o su carpeta</translation>
    </message>
    <message>
        <source>this is a folder, not a library file</source>
        <translation>es una carpeta, no un archivo de biblioteca</translation>
    </message>
    <message>
        <source>the library or its folder is gone</source>
        <translation>la biblioteca o su carpeta ya no existe</translation>
    </message>
    <message>
        <source>the library’s folder cannot be created</source>
        <translation>no se puede crear la carpeta de la biblioteca</translation>
    </message>
    <message>
        <source>My CV</source>
        <translation>Mi CV</translation>
    </message>
    <message>
        <source>this is another program’s database, not a Cursus library</source>
        <translation>es una base de datos de otro programa, no una biblioteca de Cursus</translation>
    </message>
    <message>
        <source>the library is in format version %1, and this Cursus reads up to version %2; open it with a newer Cursus</source>
        <translation>la biblioteca usa la versión %1 del formato y este Cursus lee hasta la %2; ábrala con un Cursus más reciente</translation>
    </message>
    <message>
        <source>the profile is no longer in the library</source>
        <translation>el perfil ya no está en la biblioteca</translation>
    </message>
    <message>
        <source>No installed font has these characters, so they print as boxes: %1</source>
        <translation>Ninguna fuente instalada tiene estos caracteres, así que se imprimen como recuadros: %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation>el archivo es demasiado grande: el límite es de %1 MiB</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>no se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>this CV has no publications</source>
        <translation>este CV no tiene publicaciones</translation>
    </message>
    <message>
        <source>Cursus JSON</source>
        <translation>JSON de Cursus</translation>
    </message>
    <message>
        <source>Cursus bundle</source>
        <translation>un paquete de Cursus</translation>
    </message>
    <message>
        <source>LinkedIn export</source>
        <translation>una exportación de LinkedIn</translation>
    </message>
    <message>
        <source>JSON Resume</source>
        <translation>JSON Resume</translation>
    </message>
    <message>
        <source>a spreadsheet as CSV</source>
        <translation>una hoja de cálculo en CSV</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto sin formato</translation>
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
        <translation>JSON de Cursus (perfil completo)</translation>
    </message>
    <message>
        <source>Cursus bundle (whole profile)</source>
        <translation>Paquete de Cursus (perfil completo)</translation>
    </message>
    <message>
        <source>BibTeX (publications)</source>
        <translation>BibTeX (publicaciones)</translation>
    </message>
    <message>
        <source>CSL-JSON (publications)</source>
        <translation>CSL-JSON (publicaciones)</translation>
    </message>
    <message>
        <source>“%1” has too many authors: the limit is %2</source>
        <translation>«%1» tiene demasiados autores: el límite es de %2</translation>
    </message>
    <message>
        <source>this is not a Cursus theme</source>
        <translation>no es un tema de Cursus</translation>
    </message>
    <message>
        <source>the theme is from a newer Cursus</source>
        <translation>el tema es de un Cursus más reciente</translation>
    </message>
    <message>
        <source>Academic CV</source>
        <translation>CV académico</translation>
    </message>
    <message>
        <source>The whole career, with publications by type and the totals of grants.</source>
        <translation>Toda la trayectoria, con las publicaciones por tipo y los totales de financiación.</translation>
    </message>
    <message>
        <source>Short CV</source>
        <translation>CV abreviado</translation>
    </message>
    <message>
        <source>Two pages for a grant: posts, degrees and up to ten publications.</source>
        <translation>Dos páginas para una convocatoria: puestos, titulaciones y hasta diez publicaciones.</translation>
    </message>
    <message>
        <source>Résumé</source>
        <translation>CV profesional</translation>
    </message>
    <message>
        <source>One page for industry, with experience and skills first.</source>
        <translation>Una página para empresas, con la experiencia y las competencias primero.</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Página personal</translation>
    </message>
    <message>
        <source>A web page with news and projects, without phone and address.</source>
        <translation>Una página web con novedades y proyectos, sin teléfono ni dirección.</translation>
    </message>
    <message>
        <source>Promotion dossier</source>
        <translation>Expediente de promoción</translation>
    </message>
    <message>
        <source>Research, teaching and service under numbered headings.</source>
        <translation>Investigación, docencia y gestión bajo títulos numerados.</translation>
    </message>
    <message>
        <source>Publication list</source>
        <translation>Lista de publicaciones</translation>
    </message>
    <message>
        <source>Every publication, by type and numbered.</source>
        <translation>Todas las publicaciones, por tipo y numeradas.</translation>
    </message>
    <message>
        <source>Cursus reads: %1</source>
        <translation>Cursus lee: %1</translation>
    </message>
    <message>
        <source>this is a picture</source>
        <translation>es una imagen</translation>
    </message>
    <message>
        <source>this is Rich Text. Save it as .docx</source>
        <translation>es texto enriquecido (RTF). Guárdelo como .docx</translation>
    </message>
    <message>
        <source>this is a database; a Cursus library opens with --library</source>
        <translation>es una base de datos; las bibliotecas de Cursus se abren con --library</translation>
    </message>
    <message>
        <source>Export it again as BibTeX or RIS</source>
        <translation>Vuelva a exportarlo como BibTeX o RIS</translation>
    </message>
    <message>
        <source>this is Web of Science’s tagged text, not RIS. %1</source>
        <translation>es texto etiquetado de Web of Science, no RIS. %1</translation>
    </message>
    <message>
        <source>this is EndNote’s tagged text. %1</source>
        <translation>es texto etiquetado de EndNote. %1</translation>
    </message>
    <message>
        <source>this is RefWorks’ tagged text. %1</source>
        <translation>es texto etiquetado de RefWorks. %1</translation>
    </message>
    <message>
        <source>this is PubMed’s XML. Save the records in the format “PubMed” instead</source>
        <translation>es XML de PubMed. En su lugar, guarde los registros en el formato «PubMed»</translation>
    </message>
    <message>
        <source>this is a reference manager’s XML. %1</source>
        <translation>es XML de un gestor bibliográfico. %1</translation>
    </message>
    <message>
        <source>this is a citation style. Add it under Design, or name it with --style</source>
        <translation>es un estilo de cita. Añádalo en Diseño o indíquelo con --style</translation>
    </message>
    <message>
        <source>this is a bibliography that LaTeX has formatted. Import its .bib file instead</source>
        <translation>es una bibliografía ya formateada por LaTeX. En su lugar, importe su archivo .bib</translation>
    </message>
    <message>
        <source>this XML is neither from ORCID nor a web page</source>
        <translation>este XML no procede de ORCID ni es una página web</translation>
    </message>
    <message>
        <source>this is a JSON Schema, which describes a format and holds no data</source>
        <translation>es un JSON Schema, que describe un formato y no contiene datos</translation>
    </message>
    <message>
        <source>this JSON is not a profile in a format that Cursus knows</source>
        <translation>este JSON no es un perfil en un formato que Cursus conozca</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Granted</source>
        <comment>on this date</comment>
        <translation>Concesión</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of ability</comment>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Separate People</source>
        <translation>Separar personas</translation>
    </message>
    <message>
        <source>Cursus %1
One private record of your career, and every CV from it.

Your library is %2

Cursus is under the MIT licence. It uses Qt and KArchive under the GNU LGPL, and citation styles from the CSL project, https://citationstyles.org. The details have the licences.</source>
        <translation>Cursus %1
Un único registro privado de su trayectoria, del que salen todos sus CV.

Su biblioteca es %2

Cursus se distribuye con la licencia MIT. Usa Qt y KArchive con la licencia GNU LGPL, y estilos de cita del proyecto CSL, https://citationstyles.org. Las licencias figuran en los detalles.</translation>
    </message>
    <message>
        <source>this format holds the whole profile, with hidden entries and private notes; for one CV, use --format jsonresume</source>
        <translation>este formato contiene todo el perfil, con las entradas ocultas y las notas privadas; para un solo CV, use --format jsonresume</translation>
    </message>
    <message>
        <source>Its import was a guess. Look it over, then untick “Needs review”.</source>
        <translation>Su importación es dudosa. Revise la entrada y desmarque «Por revisar».</translation>
    </message>
    <message>
        <source>It has no authors.</source>
        <translation>No tiene autores.</translation>
    </message>
    <message>
        <source>Your name is missing.</source>
        <translation>Falta su nombre.</translation>
    </message>
    <message>
        <source>a biosketch covers the whole career, whatever --from and --to say</source>
        <translation>un biosketch abarca toda la carrera, digan lo que digan --from y --to</translation>
    </message>
    <message>
        <source>this is written as CSV; name it .csv for a spreadsheet program to open it</source>
        <translation>esto se escribe como CSV; use la extensión .csv para abrirlo con una hoja de cálculo</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>p. ej., %1</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>the CV that has every entry</comment>
        <translation>Completo</translation>
    </message>
    <message>
        <source>Some words may be in the wrong field.</source>
        <translation>Algunas palabras pueden estar en el campo equivocado.</translation>
    </message>
    <message>
        <source>The import did not find: %1</source>
        <translation>La importación no encontró: %1</translation>
    </message>
    <message>
        <source>Change Language</source>
        <translation>Cambiar idioma</translation>
    </message>
    <message>
        <source>Discard the import and your corrections?</source>
        <translation>¿Descartar la importación y sus correcciones?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Principal investigators</source>
        <translation>Investigadores principales</translation>
    </message>
    <message>
        <source>The section leaves out “%1”</source>
        <translation>La sección omite «%1»</translation>
    </message>
    <message>
        <source>Pick Entries</source>
        <translation>Elegir entradas</translation>
    </message>
    <message>
        <source>Forthcoming</source>
        <translation>De próxima aparición</translation>
    </message>
    <message>
        <source>today’s backup was not made: %1</source>
        <translation>no se hizo la copia de seguridad de hoy: %1</translation>
    </message>
    <message>
        <source>“%1” could mean JSON Resume or a backup with your private notes. Add “--format jsonresume” for the first, or “--format json” for the second</source>
        <translation>«%1» puede significar JSON Resume o una copia de seguridad con sus notas privadas. Añada «--format jsonresume» para lo primero o «--format json» para lo segundo</translation>
    </message>
    <message>
        <source>; the header is changed</source>
        <translation>; el encabezado ha cambiado</translation>
    </message>
    <message>
        <source>“%2” was edited after this file was written; “%1” stays “%3”, in conflict with the file’s “%4”</source>
        <translation>«%2» se editó después de escribirse este archivo; «%1» sigue siendo «%3», en conflicto con «%4» del archivo</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n posts. This seems to be the main one; the window lets you choose another.</source>
        <translation>
            <numerusform>Ocupa %n puesto. Este parece ser el principal; en la ventana puede elegir otro.</numerusform>
            <numerusform>Ocupa %n puestos. Este parece ser el principal; en la ventana puede elegir otro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Listed although Full hides it, because funders ask for every current post: %1.</source>
        <translation>Figura aunque Full lo oculta, porque los financiadores piden todos los puestos actuales: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier or undated posts that Full hides are not listed.</source>
        <translation>
            <numerusform>No figura %n puesto anterior o sin fecha que Full oculta.</numerusform>
            <numerusform>No figuran %n puestos anteriores o sin fecha que Full oculta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n degrees that Full hides are not listed.</source>
        <translation>
            <numerusform>No figura %n título que Full oculta.</numerusform>
            <numerusform>No figuran %n títulos que Full oculta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The record does not say that this was a doctorate</source>
        <translation>El registro no dice que fuera un doctorado</translation>
    </message>
    <message>
        <source>The translation is stale: its original has changed since.</source>
        <translation>La traducción está desactualizada: su original ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>The CV “%1” is added.</source>
        <translation>Se añade el CV «%1».</translation>
    </message>
    <message>
        <source>The CV “%1” takes changes from the other computer.</source>
        <translation>El CV «%1» recibe cambios del otro equipo.</translation>
    </message>
    <message>
        <source>The CV “%1” was deleted on the other computer.</source>
        <translation>El CV «%1» se eliminó en el otro equipo.</translation>
    </message>
    <message>
        <source>Any CV</source>
        <translation>Cualquier CV</translation>
    </message>
    <message numerus="yes">
        <source>Only %n CVs</source>
        <translation>
            <numerusform>Solo %n CV</numerusform>
            <numerusform>Solo %n CV</numerusform>
        </translation>
    </message>
    <message>
        <source>Shown on</source>
        <translation>Se muestra en</translation>
    </message>
    <message>
        <source>merged two records of “%1”</source>
        <translation>se combinaron dos registros de «%1»</translation>
    </message>
    <message>
        <source>merged “%1” into “%2”</source>
        <translation>se combinó «%1» con «%2»</translation>
    </message>
    <message>
        <source>%1 changes from “%2” to “%3”</source>
        <translation>%1 cambia de «%2» a «%3»</translation>
    </message>
    <message>
        <source>added: %1</source>
        <translation>añadido: %1</translation>
    </message>
    <message>
        <source>%1 stays “%2”, where the other record has “%3”</source>
        <translation>%1 sigue siendo «%2», mientras que el otro registro dice «%3»</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Tamaño del papel</translation>
    </message>
    <message>
        <source>Citation style</source>
        <translation>Estilo de cita</translation>
    </message>
    <message>
        <source>Authors shown</source>
        <translation>Autores mostrados</translation>
    </message>
    <message>
        <source>Page limit</source>
        <translation>Límite de páginas</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
    <message>
        <source>Text when empty</source>
        <translation>Texto si está vacía</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Order of entries</source>
        <translation>Orden de las entradas</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Agrupación</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Order of sections</source>
        <translation>Orden de las secciones</translation>
    </message>
    <message>
        <source>Section above</source>
        <translation>Sección superior</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>this computer’s</source>
        <translation>de este equipo</translation>
    </message>
    <message>
        <source>the other computer’s</source>
        <translation>del otro equipo</translation>
    </message>
    <message>
        <source>The CV “%1” keeps its own settings, and also hides what the file hides.</source>
        <translation>El CV «%1» conserva sus ajustes y además oculta lo que oculta el archivo.</translation>
    </message>
    <message>
        <source>the profile would be too large: the limit is %1 MiB</source>
        <translation>el perfil sería demasiado grande: el límite es de %1 MiB</translation>
    </message>
    <message>
        <source>Written for another CV</source>
        <translation>Escrito para otro CV</translation>
    </message>
    <message>
        <source>these keys are not part of JSON Resume, so they are kept and not printed: %1</source>
        <translation>estas claves no forman parte de JSON Resume, así que se conservan y no se imprimen: %1</translation>
    </message>
    <message>
        <source>%1 is missing or empty.</source>
        <translation>%1 no existe o está vacío.</translation>
    </message>
    <message>
        <source>the library is missing or empty, and its backups are damaged. Open the window to start an empty one</source>
        <translation>la biblioteca no existe o está vacía, y sus copias de seguridad están dañadas. Abra la ventana para empezar una vacía</translation>
    </message>
    <message>
        <source>the library is missing or empty, but it has a backup from %1. Open the window to restore that, or copy %2 into its place</source>
        <translation>la biblioteca no existe o está vacía, pero tiene una copia de seguridad del %1. Abra la ventana para restaurarla o copie %2 en su lugar</translation>
    </message>
    <message>
        <source>The encoding of the text files that are not in UTF-8.</source>
        <translation>La codificación de los archivos de texto que no están en UTF-8.</translation>
    </message>
    <message>
        <source>%1. If it is text in another encoding, name that, as in “--encoding windows-1252”</source>
        <translation>%1. Si es texto en otra codificación, indíquela, como en «--encoding windows-1252»</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Above your name, such as Curriculum Vitae</source>
        <translation>Sobre el nombre, como Currículum vítae</translation>
    </message>
    <message>
        <source>In place of the usual headline</source>
        <translation>En lugar del titular habitual</translation>
    </message>
    <message>
        <source>In place of the usual summary</source>
        <translation>En lugar del resumen habitual</translation>
    </message>
    <message>
        <source>Further contacts</source>
        <translation>Más datos de contacto</translation>
    </message>
    <message>
        <source>the archive is packed in an unusual way. Unpack it, and pack it again as a plain ZIP</source>
        <translation>el archivo está comprimido de una forma poco habitual. Descomprímalo y vuelva a comprimirlo como un ZIP normal</translation>
    </message>
    <message>
        <source>the document’s macros expand too far, or call each other without end</source>
        <translation>las macros del documento se expanden demasiado o se llaman entre sí sin fin</translation>
    </message>
    <message>
        <source>the macro “\%1” calls itself without end</source>
        <translation>la macro «\%1» se llama a sí misma sin fin</translation>
    </message>
    <message>
        <source>the PDF’s forms are nested too deeply: the limit is %1 levels</source>
        <translation>los objetos de formulario del PDF están demasiado anidados: el límite es de %1 niveles</translation>
    </message>
    <message>
        <source>the PDF has too many pages: the limit is %1</source>
        <translation>el PDF tiene demasiadas páginas: el límite es de %1</translation>
    </message>
    <message>
        <source>this PDF has no text, and is probably a scan. Import the file that it was made from, or run it through text recognition first</source>
        <translation>este PDF no tiene texto y probablemente es un escaneo. Importe el archivo del que procede, o aplíquele antes un reconocimiento de texto</translation>
    </message>
    <message>
        <source>this PDF’s fonts do not say which letters they draw. Import the file that it was made from</source>
        <translation>las fuentes de este PDF no indican qué letras dibujan. Importe el archivo del que procede</translation>
    </message>
    <message>
        <source>the PDF is damaged or truncated</source>
        <translation>el PDF está dañado o truncado</translation>
    </message>
    <message>
        <source>this PDF is locked with a password. Save a copy without one, and import that</source>
        <translation>este PDF está protegido con contraseña. Guarde una copia sin ella e impórtela</translation>
    </message>
    <message>
        <source>the PDF’s pages and fonts unpack to too much: the limit is %1 MiB</source>
        <translation>las páginas y fuentes del PDF ocupan demasiado al descomprimirse: el límite es de %1 MiB</translation>
    </message>
    <message>
        <source>Employment</source>
        <translation>Empleo</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Estancia</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Entidad</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Curso de formación</translation>
    </message>
    <message>
        <source>Further Training</source>
        <translation>Formación complementaria</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Newspaper, station or podcast</source>
        <translation>Periódico, emisora o pódcast</translation>
    </message>
    <message>
        <source>Media appearance</source>
        <translation>Aparición en medios</translation>
    </message>
    <message>
        <source>In the Media</source>
        <translation>En los medios</translation>
    </message>
    <message>
        <source>a CV as Word, OpenDocument, HTML, Markdown or text</source>
        <translation>un CV en Word, OpenDocument, HTML, Markdown o texto</translation>
    </message>
    <message>
        <source>this is a folder, and holds no LaTeX document and no export from LinkedIn or ORCID</source>
        <translation>es una carpeta, y no contiene un documento de LaTeX ni una exportación de LinkedIn u ORCID</translation>
    </message>
    <message>
        <source>Looks Right</source>
        <translation>Está bien</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Volver a leer</translation>
    </message>
    <message>
        <source>Take the Other Reading</source>
        <translation>Tomar la otra lectura</translation>
    </message>
    <message>
        <source>Swap %1 and %2</source>
        <translation>Intercambiar %1 y %2</translation>
    </message>
    <message>
        <source>Its source says that it was retracted. Say so in its note, or hide it.</source>
        <translation>Según su fuente, fue retractada. Indíquelo en su nota u ocúltela.</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed.</source>
        <translation>Cursus no conoce %1 y lo imprime tal como se escribió.</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed</source>
        <translation>Cursus no conoce %1 y lo imprime tal como se escribió</translation>
    </message>
    <message>
        <source>this entry has a “\{” or a “\}” without its partner, which BibTeX would not read</source>
        <translation>esta entrada tiene un «\{» o un «\}» sin pareja, que BibTeX no leería</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Primera página</translation>
    </message>
    <message>
        <source>Last page</source>
        <translation>Última página</translation>
    </message>
    <message>
        <source>the sheet “%1” is left out, because it is not clear what its rows are</source>
        <translation>se omite la hoja «%1», porque no está claro qué son sus filas</translation>
    </message>
    <message>
        <source>the workbook’s cells hold too much: the limit is %1 MiB</source>
        <translation>las celdas del libro contienen demasiado: el límite es %1 MiB</translation>
    </message>
    <message>
        <source>the workbook has too many sheets: the limit is %1</source>
        <translation>el libro tiene demasiadas hojas: el límite es %1</translation>
    </message>
    <message>
        <source>the workbook has nothing in its cells</source>
        <translation>las celdas del libro están vacías</translation>
    </message>
    <message>
        <source>a workbook from Excel or LibreOffice</source>
        <translation>un libro de Excel o LibreOffice</translation>
    </message>
    <message>
        <source>Excel workbook (a sheet for each section)</source>
        <translation>Libro de Excel (una hoja por sección)</translation>
    </message>
    <message>
        <source>this is Excel’s binary workbook. Save it as .xlsx</source>
        <translation>este es un libro binario de Excel. Guárdelo como .xlsx</translation>
    </message>
    <message>
        <source>this is a presentation, a drawing or an Apple file. Save it as .docx or .xlsx</source>
        <translation>esto es una presentación, un dibujo o un archivo de Apple. Guárdelo como .docx o .xlsx</translation>
    </message>
    <message>
        <source>this archive is not a Cursus bundle, a Word file, a workbook, a LaTeX project, or an export from LinkedIn or ORCID</source>
        <translation>este archivo comprimido no es un paquete de Cursus, un archivo de Word, un libro de Excel, un proyecto de LaTeX ni una exportación de LinkedIn u ORCID</translation>
    </message>
    <message>
        <source>this is an old Word or Excel file, or one with a password. Save it as .docx or .xlsx, without a password</source>
        <translation>este es un archivo antiguo de Word o Excel, o uno con contraseña. Guárdelo como .docx o .xlsx, sin contraseña</translation>
    </message>
    <message>
        <source>there are no entries to write, so the workbook is empty</source>
        <translation>no hay entradas que escribir, así que el libro está vacío</translation>
    </message>
    <message>
        <source>the layout of “%1” names the field “%2”, which none of its entries has</source>
        <translation>la disposición de «%1» nombra el campo «%2», que no tiene ninguna de sus entradas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Text in %1 is not checked for spelling, because there is no dictionary for it. Put a Hunspell dictionary, such as %2.aff with %2.dic, into the folder %3.</source>
        <translation>No se revisa la ortografía del texto en %1, porque no hay diccionario. Ponga un diccionario de Hunspell, como %2.aff con %2.dic, en la carpeta %3.</translation>
    </message>
    <message>
        <source>“%1” may be a misspelling of “%2”.</source>
        <translation>«%1» puede ser una errata de «%2».</translation>
    </message>
    <message>
        <source>Look for typing errors too.</source>
        <translation>Buscar también erratas.</translation>
    </message>
    <message>
        <source>Where it appeared</source>
        <translation>Dónde apareció</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>Identificadores</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Links and your own fields</source>
        <translation>Enlaces y campos propios</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privado</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1 en %2: %3</translation>
    </message>
    <message>
        <source>Kept from the imported file, and not printed:</source>
        <translation>Se conserva del archivo importado y no se imprime:</translation>
    </message>
    <message>
        <source>Merge Entries</source>
        <translation>Combinar entradas</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Todas las entradas</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Destacada</translation>
    </message>
    <message>
        <source>Not on this CV</source>
        <translation>Fuera de este CV</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Falta: %1</translation>
    </message>
    <message>
        <source>Add to My Words</source>
        <translation>Añadir a mis palabras</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>Usar «%1»</translation>
    </message>
    <message>
        <source>Correct “%1”</source>
        <translation>Corregir «%1»</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>Cambiar el nombre a «%1»</translation>
    </message>
    <message>
        <source>Mark as Reviewed</source>
        <translation>Marcar como revisada</translation>
    </message>
    <message>
        <source>Merge These…</source>
        <translation>Combinarlas…</translation>
    </message>
    <message>
        <source>Merge into the Published Version</source>
        <translation>Combinar con la versión publicada</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>The spelling check accepts these</source>
        <translation>El corrector ortográfico las acepta</translation>
    </message>
    <message>
        <source>The text still names “%1”, from the letter that this application was copied from.</source>
        <translation>El texto aún nombra a «%1», de la carta de la que se copió esta solicitud.</translation>
    </message>
    <message>
        <source>the library has kept no copy of the export: %1</source>
        <translation>la biblioteca no ha guardado una copia de la exportación: %1</translation>
    </message>
    <message>
        <source>Write a document or a data file.</source>
        <translation>Escribir un documento o un archivo de datos.</translation>
    </message>
    <message>
        <source>The CV, letter, statement or packet; else Full.</source>
        <translation>El CV, la carta, el proyecto o el expediente; si no, Full.</translation>
    </message>
    <message>
        <source>Export every document into the folder OUT.</source>
        <translation>Exportar todos los documentos a la carpeta OUT.</translation>
    </message>
    <message>
        <source>the text cites %1, which is no longer in the profile</source>
        <translation>el texto cita %1, que ya no está en el perfil</translation>
    </message>
    <message>
        <source>the picture of figure %1 is missing</source>
        <translation>falta la imagen de la figura %1</translation>
    </message>
    <message>
        <source>“%1” takes %2 pages, and its limit is %3.</source>
        <translation>«%1» ocupa %2 páginas, y su límite es %3.</translation>
    </message>
    <message>
        <source>“%1” has %2 words, and its limit is %3.</source>
        <translation>«%1» tiene %2 palabras, y su límite es %3.</translation>
    </message>
    <message>
        <source>“%1” has %2 characters, and its limit is %3.</source>
        <translation>«%1» tiene %2 caracteres, y su límite es %3.</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>Editar el texto</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Add Figure</source>
        <translation>Añadir una figura</translation>
    </message>
    <message>
        <source>Attach PDF</source>
        <translation>Adjuntar PDF</translation>
    </message>
    <message>
        <source>Duplicate Document</source>
        <translation>Duplicar el documento</translation>
    </message>
    <message>
        <source>Subject line</source>
        <translation>Asunto</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de figura</translation>
    </message>
    <message>
        <source>Add Document</source>
        <translation>Añadir un documento</translation>
    </message>
    <message>
        <source>Rename Document</source>
        <translation>Cambiar el nombre del documento</translation>
    </message>
    <message>
        <source>Delete Document</source>
        <translation>Eliminar el documento</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Frase</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is over its page limit by %n lines.</source>
        <translation>
            <numerusform>«%1» supera su límite de páginas en %n línea.</numerusform>
            <numerusform>«%1» supera su límite de páginas en %n líneas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Even at its tightest, “%1” is over its page limit by %n lines.</source>
        <translation>
            <numerusform>Aun ajustado al máximo, «%1» supera su límite de páginas en %n línea.</numerusform>
            <numerusform>Aun ajustado al máximo, «%1» supera su límite de páginas en %n líneas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>a document that is sent to somebody</comment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>the PDF is locked; attach a copy without a password or restrictions</source>
        <translation>el PDF está bloqueado; adjunte una copia sin contraseña ni restricciones</translation>
    </message>
    <message>
        <source>Person-months by year</source>
        <translation>Meses-persona por año</translation>
    </message>
    <message>
        <source>Overall objectives</source>
        <translation>Objetivos generales</translation>
    </message>
    <message>
        <source>Potential overlap</source>
        <translation>Posible solapamiento</translation>
    </message>
    <message>
        <source>the library no longer has this file</source>
        <translation>la biblioteca ya no tiene este archivo</translation>
    </message>
    <message>
        <source>The list has %1 items, and the funder allows %2.</source>
        <translation>La lista tiene %1 elementos, y la entidad financiadora permite %2.</translation>
    </message>
    <message>
        <source>the packet has no parts yet</source>
        <translation>el expediente aún no tiene partes</translation>
    </message>
    <message numerus="yes">
        <source>The %n pages of this PDF go here, as they are.</source>
        <translation>
            <numerusform>Aquí va %n página de este PDF, tal cual.</numerusform>
            <numerusform>Aquí van las %n páginas de este PDF, tal cual.</numerusform>
        </translation>
    </message>
    <message>
        <source>a packet can be one PDF, or a folder with a file for each part</source>
        <translation>un expediente puede ser un solo PDF o una carpeta con un archivo por parte</translation>
    </message>
    <message>
        <source>Cover letter</source>
        <translation>Carta de presentación</translation>
    </message>
    <message>
        <source>A letter under the letterhead of your CV.</source>
        <translation>Una carta con el membrete de su CV.</translation>
    </message>
    <message>
        <source>Research statement</source>
        <translation>Proyecto de investigación</translation>
    </message>
    <message>
        <source>Text under headings, with figures and citations of your own work.</source>
        <translation>Texto con títulos, figuras y citas de sus propios trabajos.</translation>
    </message>
    <message>
        <source>Teaching statement</source>
        <translation>Proyecto docente</translation>
    </message>
    <message>
        <source>Text under headings about how and what you teach.</source>
        <translation>Texto con títulos sobre cómo y qué enseña.</translation>
    </message>
    <message>
        <source>Short biography</source>
        <translation>Biografía breve</translation>
    </message>
    <message>
        <source>One paragraph, with a first draft from your record.</source>
        <translation>Un párrafo, con un primer borrador a partir de sus datos.</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Solicitud</translation>
    </message>
    <message>
        <source>A packet of letter, CV, statements and attached PDFs, as one PDF or as a folder.</source>
        <translation>Un expediente con carta, CV, proyectos y PDF adjuntos, como un solo PDF o como carpeta.</translation>
    </message>
    <message>
        <source>NSF Synergistic Activities</source>
        <translation>NSF Synergistic Activities</translation>
    </message>
    <message>
        <source>One page with up to five examples.</source>
        <translation>Una página con hasta cinco ejemplos.</translation>
    </message>
    <message>
        <source>ERC CV and track record</source>
        <translation>CV para el ERC</translation>
    </message>
    <message>
        <source>DFG CV</source>
        <translation>CV para la DFG</translation>
    </message>
    <message>
        <source>A Word draft of four pages, to copy into the DFG’s own form 53.200.</source>
        <translation>Un borrador en Word de cuatro páginas, para copiar en el formulario 53.200 de la DFG.</translation>
    </message>
    <message>
        <source>UKRI résumé</source>
        <translation>Résumé para UKRI</translation>
    </message>
    <message>
        <source>A Word draft of the four modules, each with a count of its words.</source>
        <translation>Un borrador en Word de los cuatro módulos, cada uno con su recuento de palabras.</translation>
    </message>
    <message>
        <source>the filled-in template is written as xlsx only</source>
        <translation>la plantilla rellenada solo se escribe en xlsx</translation>
    </message>
    <message>
        <source>--template and --affiliations are only for the collaborators</source>
        <translation>--template y --affiliations solo valen para los colaboradores</translation>
    </message>
    <message>
        <source>the collaborators are written as csv, or with --template into NSF’s workbook</source>
        <translation>los colaboradores se escriben en csv o, con --template, en el libro de la NSF</translation>
    </message>
    <message>
        <source>say which report: collaborators, biosketch, support or activity</source>
        <translation>indique el informe: collaborators, biosketch, support o activity</translation>
    </message>
    <message numerus="yes">
        <source>%n affiliations are taken from this file</source>
        <translation>
            <numerusform>se toma %n afiliación de este archivo</numerusform>
            <numerusform>se toman %n afiliaciones de este archivo</numerusform>
        </translation>
    </message>
    <message>
        <source>support is listed as of today, whatever --from and --to say</source>
        <translation>la financiación se enumera a fecha de hoy, digan lo que digan --from y --to</translation>
    </message>
    <message>
        <source>Write NSF’s collaborators, a worksheet for SciENcv or an activity report.</source>
        <translation>Escribir los colaboradores para la NSF, un borrador para SciENcv o una memoria de actividades.</translation>
    </message>
    <message>
        <source>One of “list formats”, or csv for collaborators; else by OUT’s extension.</source>
        <translation>Uno de «list formats», o csv para collaborators; si no, según la extensión de OUT.</translation>
    </message>
    <message>
        <source>The first day; else a year before the last, or 48 months for collaborators.</source>
        <translation>El primer día; si no, un año antes del último, o 48 meses para collaborators.</translation>
    </message>
    <message>
        <source>Your copy of NSF’s .xlsx template, to fill in with the collaborators.</source>
        <translation>Su copia de la plantilla .xlsx de la NSF, para rellenarla con los colaboradores.</translation>
    </message>
    <message>
        <source>An earlier table from which to take the collaborators’ affiliations.</source>
        <translation>Una tabla anterior de la que tomar las afiliaciones de los colaboradores.</translation>
    </message>
    <message>
        <source>table 1 names “%1”. If this is somebody else’s copy, start from a blank template</source>
        <translation>la tabla 1 nombra a «%1». Si es la copia de otra persona, parta de una plantilla en blanco</translation>
    </message>
    <message>
        <source>check “%1” in table %2: %3</source>
        <translation>revise «%1» en la tabla %2: %3</translation>
    </message>
    <message>
        <source>the affiliation of “%1” is now “%2”, and was “%3”</source>
        <translation>la afiliación de «%1» es ahora «%2» y era «%3»</translation>
    </message>
    <message>
        <source>table 5 lacks the name of the editor of “%1”</source>
        <translation>falta en la tabla 5 el nombre del editor de «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n people in tables 3 to 5 lack an affiliation</source>
        <translation>
            <numerusform>%n persona de las tablas 3 a 5 no tiene afiliación</numerusform>
            <numerusform>%n personas de las tablas 3 a 5 no tienen afiliación</numerusform>
        </translation>
    </message>
    <message>
        <source>table 2 is empty. Only you can list your personal, family and business relationships there</source>
        <translation>la tabla 2 está vacía. Solo usted puede indicar en ella sus relaciones personales, familiares y comerciales</translation>
    </message>
    <message>
        <source>“%1” was not funded, so its investigators are not listed for it: %2</source>
        <translation>«%1» no se financió, así que sus investigadores no figuran por ello: %2</translation>
    </message>
    <message>
        <source>“%1” is not a year and a number of months, and is not counted.</source>
        <translation>«%1» no es un año con un número de meses y no se cuenta.</translation>
    </message>
    <message>
        <source>There is no figure for %1.</source>
        <translation>No hay cifra para %1.</translation>
    </message>
    <message>
        <source>%1 is outside the grant’s dates.</source>
        <translation>%1 queda fuera de las fechas del proyecto.</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>Falta este dato.</translation>
    </message>
    <message>
        <source>The place of performance is that of your main post. Add any other support in SciENcv, such as in-kind contributions and consulting.</source>
        <translation>El lugar de ejecución es el de su puesto principal. Añada en SciENcv cualquier otro apoyo, como aportaciones en especie y consultorías.</translation>
    </message>
    <message numerus="yes">
        <source>%n grants are left out, because they have ended or were not funded.</source>
        <translation>
            <numerusform>Se omite %n proyecto porque ha terminado o no se financió.</numerusform>
            <numerusform>Se omiten %n proyectos porque han terminado o no se financiaron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The person-months of %n grants are missing or in doubt.</source>
        <translation>
            <numerusform>Los meses-persona de %n proyecto faltan o son dudosos.</numerusform>
            <numerusform>Los meses-persona de %n proyectos faltan o son dudosos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Current support alone is more than %1 months.</source>
        <translation>Solo la financiación vigente ya supera los %1 meses.</translation>
    </message>
    <message>
        <source>This is more than %1 months if all proposals are funded. Say under overlap what you would reduce.</source>
        <translation>Si se financian todas las propuestas, son más de %1 meses. Indique en el solapamiento qué reduciría.</translation>
    </message>
    <message>
        <source>Listed although Full hides it, because funders ask for all support.</source>
        <translation>Figura aunque Full lo oculta, porque los financiadores piden toda la financiación.</translation>
    </message>
    <message>
        <source>The form knows only current and pending support.</source>
        <translation>El formulario solo admite financiación vigente o solicitada.</translation>
    </message>
    <message>
        <source>The grant is marked as active, but its dates have passed.</source>
        <translation>El proyecto figura como activo, pero sus fechas ya han pasado.</translation>
    </message>
    <message>
        <source>The month is missing.</source>
        <translation>Falta el mes.</translation>
    </message>
    <message>
        <source>The form takes a number in %1.</source>
        <translation>El formulario pide una cifra en %1.</translation>
    </message>
    <message>
        <source>The form takes %1 characters, and this has %2.</source>
        <translation>El formulario admite %1 caracteres y esto tiene %2.</translation>
    </message>
    <message>
        <source>Current and pending support (private)</source>
        <translation>Financiación vigente y solicitada (privado)</translation>
    </message>
    <message>
        <source>this is not NSF’s template for Collaborators and Other Affiliations: %1</source>
        <translation>esta no es la plantilla «Collaborators and Other Affiliations» de la NSF: %1</translation>
    </message>
    <message>
        <source>it is not an .xlsx workbook</source>
        <translation>no es un libro .xlsx</translation>
    </message>
    <message>
        <source>it has no table %1</source>
        <translation>no tiene la tabla %1</translation>
    </message>
    <message>
        <source>this is not a plain Excel workbook. Save it as .xlsx</source>
        <translation>este no es un libro de Excel normal. Guárdelo como .xlsx</translation>
    </message>
    <message>
        <source>Current and &amp;Pending Support Worksheet…</source>
        <translation>Borrador de &amp;financiación vigente y solicitada…</translation>
    </message>
    <message>
        <source>This worksheet is for copying into SciENcv. NSF and NIH accept only the PDF that SciENcv itself makes. Do not submit this file.</source>
        <translation>Esta hoja sirve para copiar los datos en SciENcv. La NSF y los NIH solo aceptan el PDF que genera SciENcv. No presente este archivo.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>not in your record</source>
        <translation>no consta en su perfil</translation>
    </message>
    <message>
        <source>What the project sets out to do</source>
        <translation>Qué se propone el proyecto</translation>
    </message>
    <message>
        <source>In scope, budget or time; or “None”</source>
        <translation>En alcance, presupuesto o tiempo; o «None»</translation>
    </message>
    <message numerus="yes">
        <source>%n fields are missing or in doubt, as the worksheet says in brackets</source>
        <translation>
            <numerusform>%n campo falta o es dudoso, como indica el borrador entre corchetes</numerusform>
            <numerusform>%n campos faltan o son dudosos, como indica el borrador entre corchetes</numerusform>
        </translation>
    </message>
    <message>
        <source>--web-design takes plain, column or bar, not “%1”</source>
        <translation>--web-design admite plain, column o bar, no «%1»</translation>
    </message>
    <message>
        <source>Tighten a CV to fit; exit 3 if it does not.</source>
        <translation>Compacta un CV para que quepa; si no cabe, sale con el código 3.</translation>
    </message>
    <message>
        <source>The design of a web page.</source>
        <translation>El diseño de una página web.</translation>
    </message>
    <message>
        <source>The CV that a web page’s folder offers as a PDF.</source>
        <translation>El CV que la carpeta de una página web ofrece en PDF.</translation>
    </message>
    <message>
        <source>The font of a Word file.</source>
        <translation>La fuente de un archivo de Word.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>Qué muestra la imagen</translation>
    </message>
    <message>
        <source>For readers who cannot see it</source>
        <translation>Para quien no puede verla</translation>
    </message>
    <message>
        <source>a LaTeX file holds no pictures; put yours beside it as figure1.png, figure2.png and so on</source>
        <translation>un archivo LaTeX no contiene imágenes; ponga las suyas a su lado como figure1.png, figure2.png, etc.</translation>
    </message>
    <message>
        <source>Cursus did not write this file, and will not replace it; move it away, or choose another folder</source>
        <translation>Cursus no escribió este archivo y no lo reemplazará; muévalo o elija otra carpeta</translation>
    </message>
    <message>
        <source>Write OUT again at each “cursus refresh”.</source>
        <translation>Volver a escribir OUT en cada «cursus refresh».</translation>
    </message>
    <message>
        <source>give your name or a valid ORCID iD with --author</source>
        <translation>indique su nombre o un ORCID iD válido con --author</translation>
    </message>
    <message numerus="yes">
        <source>%n works</source>
        <translation>
            <numerusform>%n trabajo</numerusform>
            <numerusform>%n trabajos</numerusform>
        </translation>
    </message>
    <message>
        <source>OpenAlex knows no author named “%1”</source>
        <translation>OpenAlex no conoce a ningún autor llamado «%1»</translation>
    </message>
    <message>
        <source>no work that was found has the id %1</source>
        <translation>ningún trabajo encontrado tiene el identificador %1</translation>
    </message>
    <message>
        <source>name a profile with --profile, and no files</source>
        <translation>indique un perfil con --profile, y ningún archivo</translation>
    </message>
    <message>
        <source>Ask OpenAlex for your papers, and print what is new.</source>
        <translation>Pedir sus trabajos a OpenAlex e imprimir las novedades.</translation>
    </message>
    <message>
        <source>The profile whose owner’s papers to find.</source>
        <translation>El perfil para el que se buscan trabajos.</translation>
    </message>
    <message>
        <source>An ORCID iD, a name or an id at OpenAlex; else the profile’s.</source>
        <translation>Un ORCID iD, un nombre o un identificador de OpenAlex; si no, el del perfil.</translation>
    </message>
    <message>
        <source>Import what is found.</source>
        <translation>Importar lo encontrado.</translation>
    </message>
    <message>
        <source>Never offer this work again. It can be repeated.</source>
        <translation>No volver a ofrecer este trabajo. Se puede repetir.</translation>
    </message>
    <message>
        <source>Do not send the titles of papers that lack a DOI.</source>
        <translation>No enviar los títulos de los trabajos sin DOI.</translation>
    </message>
    <message>
        <source>“cursus refresh” will read the linked files again.</source>
        <translation>«cursus refresh» volverá a leer los archivos vinculados.</translation>
    </message>
    <message>
        <source>Read the files again at each “cursus refresh”.</source>
        <translation>Volver a leer los archivos en cada «cursus refresh».</translation>
    </message>
    <message>
        <source>nothing was refreshed, because a linked file cannot be read</source>
        <translation>no se actualizó nada porque no se puede leer un archivo vinculado</translation>
    </message>
    <message>
        <source>it has been edited since Cursus wrote it, and is left as it is; --overwrite replaces it</source>
        <translation>se ha editado desde que Cursus lo escribió y se deja como está; --overwrite lo reemplaza</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1 está al día.</translation>
    </message>
    <message>
        <source>There is nothing to refresh. Link a file with “import --link”, or keep one with “export --keep”.</source>
        <translation>No hay nada que actualizar. Vincule un archivo con «import --link» o guarde uno con «export --keep».</translation>
    </message>
    <message>
        <source>Read the linked files, and write the kept exports again.</source>
        <translation>Leer los archivos vinculados y volver a escribir las exportaciones guardadas.</translation>
    </message>
    <message>
        <source>The profile to refresh.</source>
        <translation>El perfil que se actualiza.</translation>
    </message>
    <message>
        <source>Replace exports that have been edited, too.</source>
        <translation>Reemplazar también las exportaciones editadas.</translation>
    </message>
    <message>
        <source>Only list the files, and say which are out of date.</source>
        <translation>Solo listar los archivos e indicar cuáles están desactualizados.</translation>
    </message>
    <message>
        <source>Only stop reading or writing this file.</source>
        <translation>Solo dejar de leer o escribir este archivo.</translation>
    </message>
    <message>
        <source>Metrics, each with its source and date</source>
        <translation>Métricas, cada una con su fuente y su fecha</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Métricas</translation>
    </message>
    <message>
        <source>Citations</source>
        <translation>Citas</translation>
    </message>
    <message>
        <source>Acceptance rate</source>
        <translation>Tasa de aceptación</translation>
    </message>
    <message>
        <source>h-index</source>
        <translation>Índice h</translation>
    </message>
    <message>
        <source>Total citations</source>
        <translation>Citas totales</translation>
    </message>
    <message>
        <source>“%1” is now published in %2</source>
        <translation>«%1» ya está publicado en %2</translation>
    </message>
    <message>
        <source>“%1” is retracted</source>
        <translation>«%1» está retractado</translation>
    </message>
    <message>
        <source>the document that it was exported from no longer exists</source>
        <translation>el documento del que se exportó ya no existe</translation>
    </message>
    <message>
        <source>only a bibliography or a spreadsheet can be linked</source>
        <translation>solo se puede vincular una bibliografía o una hoja de cálculo</translation>
    </message>
    <message>
        <source>the file breaks off in the middle of a record; another program may still be writing it</source>
        <translation>el archivo se corta en mitad de un registro; puede que otro programa aún lo esté escribiendo</translation>
    </message>
    <message>
        <source>“%1” is no longer in the file, and stays in the profile</source>
        <translation>«%1» ya no está en el archivo y permanece en el perfil</translation>
    </message>
    <message>
        <source>this line cannot be read as %1. Save the file as UTF-8</source>
        <translation>esta línea no es texto en %1. Guarde el archivo como UTF-8</translation>
    </message>
    <message>
        <source>the format is not clear from the name “%1”; give it with --format. To write a packet as a folder, end the name with a slash</source>
        <translation>«%1» no indica el formato; indíquelo con --format, o termine con una barra el nombre de la carpeta de un expediente</translation>
    </message>
    <message>
        <source>this system has no encoding “%1”; use “Locale” for the system’s own encoding</source>
        <translation>este sistema no tiene la codificación «%1»; «Locale» designa la suya propia</translation>
    </message>
    <message>
        <source>--keep needs --profile, a single document, and a file or a folder as the output. It cannot keep a bundle</source>
        <translation>--keep necesita --profile, un solo documento y un archivo o una carpeta que no sea un paquete de Cursus</translation>
    </message>
    <message>
        <source>this is not a folder, and a folder cannot be created here</source>
        <translation>no es una carpeta, y no se puede crear una aquí</translation>
    </message>
    <message>
        <source>several authors are named “%1”; give your own id with --author</source>
        <translation>varios autores se llaman «%1»; indique su identificador con --author</translation>
    </message>
    <message>
        <source>stopped by --strict; this file was not written</source>
        <translation>detenido por --strict; este archivo no se escribió</translation>
    </message>
    <message>
        <source>this is neither a linked file nor a kept export</source>
        <translation>este archivo no está vinculado ni guardado</translation>
    </message>
    <message>
        <source>--from is later than --to; without --to, the last day is today</source>
        <translation>--from es posterior a --to; sin --to, el último día es hoy</translation>
    </message>
    <message>
        <source>table 1 lacks your affiliation, because your profile has no current position</source>
        <translation>falta su afiliación en la tabla 1, porque el perfil no tiene ningún puesto actual</translation>
    </message>
    <message>
        <source>removed from table %1, because they were last active before %2: %3</source>
        <translation>se quita de la tabla %1, por ser su última actividad anterior al %2: %3</translation>
    </message>
    <message>
        <source>kept in table %1, although they are not from your profile: %2</source>
        <translation>se mantiene en la tabla %1, aunque no procede de su perfil: %2</translation>
    </message>
    <message>
        <source>“%1” is not listed as an advisee: “%2” is not a doctorate</source>
        <translation>«%1» no figura como estudiante: «%2» no es un doctorado</translation>
    </message>
    <message>
        <source>“%1” is not listed as an advisee: “%2” is not an advisor’s role</source>
        <translation>«%1» no figura como estudiante: «%2» no es una función de dirección</translation>
    </message>
    <message>
        <source>“%1” is not recognized as a date, so it prints as typed.</source>
        <translation>«%1» no se reconoce como fecha y se imprime tal cual.</translation>
    </message>
    <message>
        <source>This is not recognized as a number, so it prints as typed.</source>
        <translation>No se reconoce como número y se imprime tal cual.</translation>
    </message>
    <message>
        <source>“%1” is not a web address, so it prints as text.</source>
        <translation>«%1» no es una dirección web, así que se imprime como texto.</translation>
    </message>
    <message>
        <source>Status does not match</source>
        <translation>El estado no coincide</translation>
    </message>
    <message>
        <source>Category does not match</source>
        <translation>La categoría no coincide</translation>
    </message>
    <message>
        <source>Type does not match</source>
        <translation>El tipo no coincide</translation>
    </message>
    <message>
        <source>Tag does not match</source>
        <translation>Le falta la etiqueta</translation>
    </message>
    <message>
        <source>Author position does not match</source>
        <translation>La posición de autoría no coincide</translation>
    </message>
    <message>
        <source>Over the section’s limit</source>
        <translation>Supera el límite de la sección</translation>
    </message>
    <message>
        <source>the last record has no end marker, so the file may be incomplete</source>
        <translation>el último registro no tiene final; el archivo puede estar truncado</translation>
    </message>
    <message>
        <source>the field “%1” appears twice; the first is used</source>
        <translation>el campo «%1» aparece dos veces; se usa el primero</translation>
    </message>
    <message>
        <source>an extra closing brace ends the entry “%1” before its field “%2”</source>
        <translation>una llave de más cierra la entrada «%1» antes de su campo «%2»</translation>
    </message>
    <message>
        <source>this is not a bibliographic item, so it is left out</source>
        <translation>no es un elemento bibliográfico, y se omite</translation>
    </message>
    <message>
        <source>“%1” is not a date, or is ambiguous, so it prints as typed</source>
        <translation>«%1» no es una fecha inequívoca; se imprime tal cual</translation>
    </message>
    <message numerus="yes">
        <source>%n items are not public on ORCID, so they are hidden; to print one, tick it under “Not on this CV”</source>
        <translation>
            <numerusform>%n elemento no es público en ORCID, así que está oculto; márquelo en «Fuera de este CV» si desea imprimirlo</numerusform>
            <numerusform>%n elementos no son públicos en ORCID, así que están ocultos; marque en «Fuera de este CV» los que desee imprimir</numerusform>
        </translation>
    </message>
    <message>
        <source>in “%1”, the field “%2” is too long for a cell, so that cell is left empty</source>
        <translation>«%1» tiene en «%2» más de lo que cabe en una celda, así que esa celda queda vacía</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: nothing in the file shows whether the day or the month comes first, so it is kept as text. Write it as 2021-04-03, or import the file in the window, where you can choose</source>
        <translation>«%1» es ambiguo: nada en el archivo indica si va primero el día o el mes, así que se conserva como texto. Escríbalo como 2021-04-03 o importe el archivo en la ventana, donde se le preguntará</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: nothing in the file shows whether its point or comma marks thousands or decimals, so it is kept as text. Remove the separator, or import the file in the window, where you can choose</source>
        <translation>«%1» es ambiguo: nada en el archivo indica si el separador es de miles o de decimales, así que se conserva como texto. Quite el separador o importe el archivo en la ventana, donde se le preguntará</translation>
    </message>
    <message>
        <source>the columns of this spreadsheet do not show what kind of entry its rows are. Name the kind with --kind: %1</source>
        <translation>las columnas de esta hoja de cálculo no permiten saber qué son sus filas. Indíquelo con --kind: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n rows are hidden in the workbook, so they are hidden here too; to print one, tick it under “Not on this CV”</source>
        <translation>
            <numerusform>%n fila está oculta en el libro y, por tanto, también aquí; márquela en «Fuera de este CV» si desea imprimirla</numerusform>
            <numerusform>%n filas están ocultas en el libro y, por tanto, también aquí; marque en «Fuera de este CV» las que desee imprimir</numerusform>
        </translation>
    </message>
    <message>
        <source>the archive has too many files: the limit is %1</source>
        <translation>el archivo comprimido tiene demasiados elementos: el límite es de %1</translation>
    </message>
    <message>
        <source>The pasted column has more cells than there are rows from the selected one down. Select the row that its first cell belongs to.</source>
        <translation>La columna es más larga que la lista a partir de la fila seleccionada. Seleccione la fila a la que corresponde su primera celda.</translation>
    </message>
    <message>
        <source>Nothing is deleted. Any file that is replaced stays in the same folder, with “.damaged” added to its name.</source>
        <translation>No se elimina nada: lo que se sustituye queda en la misma carpeta, con «.damaged» añadido a su nombre.</translation>
    </message>
    <message>
        <source>this is not a setting that a theme can have, or its value is not allowed</source>
        <translation>el tema no tiene esa clave, o la clave no admite ese valor</translation>
    </message>
    <message>
        <source>the version must be a whole number, 1 or higher</source>
        <translation>la versión debe ser un número entero a partir de 1</translation>
    </message>
    <message>
        <source>the file is damaged, or is not a PDF</source>
        <translation>el archivo está dañado o no es un PDF</translation>
    </message>
    <message>
        <source>“%1” is not in the document’s folder, so its content is missing</source>
        <translation>«%1» no está en la carpeta del documento, así que falta su contenido</translation>
    </message>
    <message>
        <source>“%1” includes itself, or the included files are nested too deeply</source>
        <translation>«%1» se incluye a sí mismo, o los archivos incluidos están anidados a demasiada profundidad</translation>
    </message>
    <message>
        <source>another program has locked the library</source>
        <translation>otro programa mantiene bloqueada la biblioteca</translation>
    </message>
    <message>
        <source>the library could not be read from or written to the disk</source>
        <translation>no se pudo leer o escribir la biblioteca en el disco</translation>
    </message>
    <message>
        <source>Nothing was cut to meet the limit.</source>
        <translation>No se ha recortado nada para cumplir el límite.</translation>
    </message>
    <message>
        <source>the profile has no CV “%1” to offer for download</source>
        <translation>el perfil no tiene ningún CV «%1» que ofrecer para descargar</translation>
    </message>
    <message>
        <source>hidden text, struck-out text and comments from the file are kept in the header’s private notes</source>
        <translation>lo que el archivo oculta, tacha o tiene en comentarios está en las notas privadas del encabezado</translation>
    </message>
    <message>
        <source>this file is linked to the profile, so an export cannot replace it</source>
        <translation>este archivo está vinculado al perfil, así que ninguna exportación puede reemplazarlo</translation>
    </message>
    <message>
        <source>this file is a kept export, which each refresh writes again, so it cannot be linked</source>
        <translation>este archivo es una exportación guardada, que cada actualización reescribe, así que no se puede vincular</translation>
    </message>
    <message>
        <source>“%1” cites papers by their numbers in “%2”, which is not in the packet</source>
        <translation>«%1» cita según los números de «%2», que no está en el expediente</translation>
    </message>
    <message>
        <source>A Word draft of four pages, with up to ten outputs for you to explain.</source>
        <translation>Un borrador en Word de cuatro páginas, con hasta diez resultados que usted explica.</translation>
    </message>
    <message>
        <source>this file has no table with the columns “Name” and “Affiliation”, or the table is empty</source>
        <translation>no contiene ninguna tabla con los encabezados «Name» y «Affiliation», o está vacía</translation>
    </message>
    <message numerus="yes">
        <source>%n rows lack an affiliation; see the column “Note”. If you type affiliations in the window, Cursus remembers them</source>
        <translation>
            <numerusform>%n fila no tiene afiliación, como indica la columna «Note»; la ventana recuerda las que escriba en ella</numerusform>
            <numerusform>%n filas no tienen afiliación, como indica la columna «Note»; la ventana recuerda las que escriba en ella</numerusform>
        </translation>
    </message>
    <message>
        <source>this text is not recognized as a CV, a bibliography, a table with named columns or JSON</source>
        <translation>este texto no es JSON, ni una bibliografía, ni una tabla con nombres de columna, ni un CV</translation>
    </message>
    <message>
        <source>this is a Typst source file. Import the PDF made from it instead</source>
        <translation>es código fuente de Typst. Importe el PDF que genera</translation>
    </message>
</context>
<context>
    <name>cursus::TranslationBar</name>
    <message>
        <source>Keep the Rest as It Is</source>
        <translation>Dejar el resto como está</translation>
    </message>
    <message>
        <source>Take this entry off the list “To translate”</source>
        <translation>Quitar esta entrada de la lista «Por traducir»</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traducir</translation>
    </message>
    <message>
        <source>Keep Untranslated</source>
        <translation>Dejar sin traducir</translation>
    </message>
    <message>
        <source>Show No Translation</source>
        <translation>No mostrar traducción</translation>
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
        <translation>Igual que el original</translation>
    </message>
    <message>
        <source>The original has changed since this was translated.</source>
        <translation>El original ha cambiado desde que se tradujo.</translation>
    </message>
    <message>
        <source>The original will print, because a bullet is unticked and the translation has a different number of bullets. Translate each bullet separately.</source>
        <translation>Se imprimirá el original, porque hay una viñeta desmarcada y la traducción tiene otro número de viñetas. Traduzca cada viñeta por separado.</translation>
    </message>
</context>
<context>
    <name>cursus::TrashDialog</name>
    <message>
        <source>Trash</source>
        <translation>Papelera</translation>
    </message>
    <message>
        <source>Deleted profiles, and this profile’s deleted entries, stay here for 30 days.</source>
        <translation>Los perfiles eliminados y las entradas eliminadas de este perfil permanecen aquí 30 días.</translation>
    </message>
    <message>
        <source>Deleted things</source>
        <translation>Elementos eliminados</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado el</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>The profile could not be restored.</source>
        <translation>No se pudo restaurar el perfil.</translation>
    </message>
</context>
<context>
    <name>cursus::UpkeepDialog</name>
    <message>
        <source>Up to date</source>
        <translation>Al día</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Desactualizado</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Edited by somebody</source>
        <translation>Editado por alguien</translation>
    </message>
    <message>
        <source>Cannot be exported</source>
        <translation>No se puede exportar</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are new or changed</source>
        <translation>
            <numerusform>%n entrada es nueva o ha cambiado</numerusform>
            <numerusform>%n entradas son nuevas o han cambiado</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>Actuali&amp;zar</translation>
    </message>
    <message>
        <source>Linked Files and Kept Exports</source>
        <translation>Archivos vinculados y exportaciones guardadas</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>&amp;Link a File…</source>
        <translation>&amp;Vincular un archivo…</translation>
    </message>
    <message>
        <source>&amp;Keep an Export</source>
        <translation>&amp;Guardar una exportación</translation>
    </message>
    <message>
        <source>Of “%1”, as:</source>
        <translation>De «%1», como:</translation>
    </message>
    <message>
        <source>Home Page as a Folder…</source>
        <translation>Página personal como carpeta…</translation>
    </message>
    <message>
        <source>Linked files (%1)</source>
        <translation>Archivos vinculados (%1)</translation>
    </message>
    <message>
        <source>Kept exports (%1)</source>
        <translation>Exportaciones guardadas (%1)</translation>
    </message>
    <message>
        <source>Refresh reads the linked files, and then writes each kept export again. This list applies only to this computer. Removing a row does not delete the file.</source>
        <translation>Actualizar lee los archivos vinculados y vuelve a escribir cada exportación guardada. Esta lista pertenece a este equipo. Quitar una fila no borra ningún archivo.</translation>
    </message>
</context>
<context>
    <name>cursus::UpkeepFlow</name>
    <message>
        <source>Link a File</source>
        <translation>Vincular un archivo</translation>
    </message>
    <message>
        <source>Bibliographies and spreadsheets (*.bib *.ris *.nbib *.json *.xlsx *.csv *.tsv);;All files (*)</source>
        <translation>Bibliografías y hojas de cálculo (*.bib *.ris *.nbib *.json *.xlsx *.csv *.tsv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Keep an Export</source>
        <translation>Guardar una exportación</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Changes in the Linked Files</source>
        <translation>Cambios en los archivos vinculados</translation>
    </message>
    <message>
        <source>No longer in the file</source>
        <translation>Ya no está en el archivo</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Refreshing…</source>
        <translation>Actualizando…</translation>
    </message>
    <message numerus="yes">
        <source>%n exports are up to date.</source>
        <translation>
            <numerusform>%n exportación está al día.</numerusform>
            <numerusform>%n exportaciones están al día.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>The change could not be saved in the library.</source>
        <translation>No se pudo guardar el cambio en la biblioteca.</translation>
    </message>
    <message>
        <source>The file was imported, but could not be linked.</source>
        <translation>El archivo se ha importado, pero no vinculado.</translation>
    </message>
    <message>
        <source>The linked files have been read.</source>
        <translation>Se han leído los archivos vinculados.</translation>
    </message>
    <message>
        <source>The refresh is done, but please note:</source>
        <translation>La actualización ha terminado, pero tenga en cuenta:</translation>
    </message>
    <message>
        <source>These files have been edited since Cursus wrote them. Replace them?</source>
        <translation>Estos archivos se han editado desde que Cursus los escribió. ¿Reemplazarlos?</translation>
    </message>
</context>
<context>
    <name>cursus::VariantMenu</name>
    <message>
        <source>&amp;New CV…</source>
        <translation>&amp;Nuevo CV…</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>&amp;Duplicar…</translation>
    </message>
    <message>
        <source>Name of the copy:</source>
        <translation>Nombre de la copia:</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>&amp;Document</source>
        <translation>&amp;Documento</translation>
    </message>
    <message>
        <source>New &amp;Letter, Statement or Packet…</source>
        <translation>Nueva &amp;carta, proyecto o expediente…</translation>
    </message>
    <message>
        <source>New Document for a &amp;Funder…</source>
        <translation>Nuevo documento para una entidad &amp;financiadora…</translation>
    </message>
    <message>
        <source>Duplicate Document</source>
        <translation>Duplicar el documento</translation>
    </message>
    <message>
        <source>Duplicate for Another &amp;Institution…</source>
        <translation>Duplicar para otra &amp;institución…</translation>
    </message>
    <message>
        <source>Rename Document</source>
        <translation>Cambiar el nombre del documento</translation>
    </message>
    <message>
        <source>Name of the document:</source>
        <translation>Nombre del documento:</translation>
    </message>
    <message>
        <source>&amp;Delete This Document</source>
        <translation>&amp;Eliminar este documento</translation>
    </message>
    <message>
        <source>Making the document…</source>
        <translation>Creando el documento…</translation>
    </message>
</context>
<context>
    <name>cursus::WebPreview</name>
    <message>
        <source>Laying out…</source>
        <translation>Componiendo las páginas…</translation>
    </message>
    <message>
        <source>The web page could not be shown.</source>
        <translation>No se pudo mostrar la página web.</translation>
    </message>
    <message>
        <source>no browser could be started for this file</source>
        <translation>no se pudo abrir ningún navegador para este archivo</translation>
    </message>
</context>
<context>
    <name>cursus::WelcomePage</name>
    <message>
        <source>Welcome to Cursus</source>
        <translation>Le damos la bienvenida a Cursus</translation>
    </message>
    <message>
        <source>One private record of your career, and every CV from it.
It stays on this computer, and is saved as you type.</source>
        <translation>Un único registro privado de su trayectoria, del que salen todos sus CV.
Se queda en este equipo y se guarda mientras escribe.</translation>
    </message>
    <message>
        <source>Start empty</source>
        <translation>Empezar desde cero</translation>
    </message>
    <message>
        <source>Type your name, then add entries section by section.</source>
        <translation>Escriba su nombre y añada entradas sección por sección.</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importar un archivo</translation>
    </message>
    <message>
        <source>Paste a CV</source>
        <translation>Pegar un CV</translation>
    </message>
    <message>
        <source>Copy it from a PDF or a web page.</source>
        <translation>Cópielo de un PDF o de una página web.</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>Abrir el ejemplo</translation>
    </message>
    <message>
        <source>Look around the CV of a made-up researcher.</source>
        <translation>Explore el CV de una persona ficticia.</translation>
    </message>
    <message>
        <source>Also ORCID, LinkedIn, JSON Resume and more.</source>
        <translation>También ORCID, LinkedIn, JSON Resume y más.</translation>
    </message>
</context>
<context>
    <name>cursus::WindowMemory</name>
    <message>
        <source>As the &amp;System</source>
        <translation>Según el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clara</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscura</translation>
    </message>
    <message>
        <source>The window changes its language when you next start Cursus.</source>
        <translation>La ventana cambiará de idioma la próxima vez que inicie Cursus.</translation>
    </message>
    <message>
        <source>Each CV has a language of its own, under Design.</source>
        <translation>Cada CV tiene su propio idioma, en «Diseño».</translation>
    </message>
</context>
</TS>
