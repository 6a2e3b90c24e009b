<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>cursus::ActivityDialog</name>
    <message>
        <source>Activity Report</source>
        <translation>工作报告</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>从(&amp;F)</translation>
    </message>
    <message>
        <source>2025, or Sep 2025</source>
        <translation>2025 或 2025.09</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>至(&amp;T)</translation>
    </message>
    <message>
        <source>2025, or 31 Aug 2026</source>
        <translation>2025 或 2026.08.31</translation>
    </message>
    <message>
        <source>What the report holds</source>
        <translation>报告内容</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>另存为(&amp;S)</translation>
    </message>
    <message>
        <source>Activity report</source>
        <translation>工作报告</translation>
    </message>
    <message>
        <source>Type two dates, such as 2025, Sep 2025 or 2025-09-01.</source>
        <translation>请输入两个日期，如 2025、2025.09 或 2025-09-01。</translation>
    </message>
    <message>
        <source>The second date is before the first.</source>
        <translation>第二个日期早于第一个日期。</translation>
    </message>
    <message numerus="yes">
        <source>%n entries of the full CV fall in this period. Undated entries are left out, except papers in progress if the period includes today.</source>
        <translation>
            <numerusform>完整简历中有 %n 个条目涉及此时段。没有日期的条目不计入；但若时段包含今天，尚未发表的论文会计入。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::AddresseeDialog</name>
    <message>
        <source>Duplicate for Another Institution</source>
        <translation>为另一机构复制</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>院校</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>收信人</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>If the text still names the old institution, “Things to check” will show you where.</source>
        <translation>如果正文仍提到原机构，“待检查项”会指出其位置。</translation>
    </message>
</context>
<context>
    <name>cursus::BiosketchDialog</name>
    <message>
        <source>Biosketch Worksheet</source>
        <translation>Biosketch 底稿</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>底稿(&amp;W)</translation>
    </message>
    <message>
        <source>Choose &amp;Products</source>
        <translation>选择成果(&amp;P)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the products</source>
        <translation>搜索成果</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>另存为(&amp;S)</translation>
    </message>
    <message>
        <source>Biosketch worksheet</source>
        <translation>Biosketch 底稿</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>相关</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Related: %1 of %2. Other: %3 of %4. Untick one to make room for another.</source>
        <translation>相关成果：%1/%2。其他成果：%3/%4。取消勾选一项即可另选一项。</translation>
    </message>
    <message>
        <source>Choose Products</source>
        <translation>选择成果</translation>
    </message>
    <message>
        <source>&amp;Main post</source>
        <translation>主要职位(&amp;M)</translation>
    </message>
    <message>
        <source>Choose Main Post</source>
        <translation>选择主要职位</translation>
    </message>
</context>
<context>
    <name>cursus::ChangeBanner</name>
    <message>
        <source>Review and Refresh…</source>
        <translation>查看并刷新…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message numerus="yes">
        <source>Your linked files have %n new or changed entries.</source>
        <translation>
            <numerusform>关联的文件中有 %n 个新增或更改的条目。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ChecklistBox</name>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
</context>
<context>
    <name>cursus::ChecksPane</name>
    <message>
        <source>Things to check</source>
        <translation>待检查项</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>This is right as it is (Del)</source>
        <translation>此处无误（Del）</translation>
    </message>
    <message>
        <source>Bring Back Dismissed</source>
        <translation>恢复已忽略项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Nothing looks wrong</source>
        <translation>未发现问题</translation>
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
        <translation>论著</translation>
    </message>
    <message>
        <source>Citation style</source>
        <translation>引文样式</translation>
    </message>
    <message>
        <source>Add a style from a .csl file</source>
        <translation>从 .csl 文件添加样式</translation>
    </message>
    <message>
        <source>Delete this style</source>
        <translation>删除此样式</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Authors shown</source>
        <translation>显示的作者数</translation>
    </message>
    <message>
        <source>As the style says</source>
        <translation>由样式决定</translation>
    </message>
    <message>
        <source>Longer lists are shortened, but always show your name</source>
        <translation>较长的名单会缩略，但始终显示您的姓名</translation>
    </message>
    <message>
        <source>Mark my students, from the Advising section</source>
        <translation>标注“指导学生”栏目中的学生</translation>
    </message>
    <message>
        <source>Change Citation Style</source>
        <translation>更改引文样式</translation>
    </message>
    <message>
        <source>Add Citation Style</source>
        <translation>添加引文样式</translation>
    </message>
    <message>
        <source>Citation styles (*.csl);;All files (*)</source>
        <translation>引文样式 (*.csl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Change Authors Shown</source>
        <translation>更改显示的作者数</translation>
    </message>
    <message>
        <source>Mark Students</source>
        <translation>标注学生</translation>
    </message>
    <message>
        <source>The style could not be used.</source>
        <translation>无法使用此样式。</translation>
    </message>
    <message>
        <source>Delete Citation Style</source>
        <translation>删除引文样式</translation>
    </message>
    <message>
        <source>Show citations, acceptance rates and my h-index</source>
        <translation>显示被引次数、录用率和我的 h 指数</translation>
    </message>
    <message>
        <source>Show Metrics</source>
        <translation>显示指标</translation>
    </message>
</context>
<context>
    <name>cursus::CiteDialog</name>
    <message>
        <source>Cite Your Work</source>
        <translation>引用自己的成果</translation>
    </message>
    <message>
        <source>Search by title, author, venue or year</source>
        <translation>按标题、作者、刊物或年份搜索</translation>
    </message>
    <message>
        <source>Publications</source>
        <translation>论文与著作</translation>
    </message>
    <message>
        <source>Cite</source>
        <translation>引用</translation>
    </message>
</context>
<context>
    <name>cursus::CollaboratorModel</name>
    <message>
        <source>Tie</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Affiliation</source>
        <translation>所属单位</translation>
    </message>
    <message>
        <source>Last active</source>
        <translation>最近合作</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>导师</translation>
    </message>
    <message>
        <source>Advisee</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Co-author</source>
        <translation>合著者</translation>
    </message>
    <message>
        <source>Collaborator</source>
        <translation>合作者</translation>
    </message>
    <message>
        <source>Editorial board</source>
        <translation>编委会</translation>
    </message>
    <message>
        <source>Co-editor</source>
        <translation>共事编辑</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>未填写</translation>
    </message>
</context>
<context>
    <name>cursus::CollaboratorsDialog</name>
    <message>
        <source>Collaborators and Other Affiliations</source>
        <translation>合作者及其他关联</translation>
    </message>
    <message>
        <source>Rows for tables 3 to 5 of NSF’s Collaborators and Other Affiliations template. Type an affiliation once and it is remembered; select several rows to give them the same.</source>
        <translation>以下各行用于 NSF“Collaborators and Other Affiliations”模板的表 3 至表 5。所属单位只需输入一次即会记住；选中多行可填入同一单位。</translation>
    </message>
    <message>
        <source>&amp;Day of submission</source>
        <translation>提交日期(&amp;D)</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Same &amp;Person</source>
        <translation>同一人(&amp;P)</translation>
    </message>
    <message>
        <source>Collaborators</source>
        <translation>合作者</translation>
    </message>
    <message>
        <source>&amp;Copy for the Template</source>
        <translation>按模板复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>另存为 CSV(&amp;S)…</translation>
    </message>
    <message>
        <source>Table 3: Advisors and Advisees</source>
        <translation>表 3：导师与学生</translation>
    </message>
    <message>
        <source>Table 4: Co-authors and Collaborators</source>
        <translation>表 4：合著者与合作者</translation>
    </message>
    <message>
        <source>Table 5: Editors</source>
        <translation>表 5：编辑</translation>
    </message>
    <message numerus="yes">
        <source>%n rows</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 without an affiliation</source>
        <translation>%1 行缺少所属单位</translation>
    </message>
    <message>
        <source>Separate A&amp;gain</source>
        <translation>重新拆分(&amp;G)</translation>
    </message>
    <message>
        <source>Paste &amp;Affiliations</source>
        <translation>粘贴所属单位(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Import Affiliations…</source>
        <translation>导入所属单位(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Fill NSF’s Template…</source>
        <translation>填写 NSF 模板(&amp;F)…</translation>
    </message>
    <message>
        <source>Import Affiliations</source>
        <translation>导入所属单位</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Choose Your Copy of NSF’s Template</source>
        <translation>选择您的 NSF 模板副本</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>未粘贴任何内容。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Treat the selected rows as one person whose name is spelled in different ways</source>
        <translation>将所选各行视为姓名写法不同的同一人</translation>
    </message>
    <message>
        <source>Separate the names that you merged with “Same Person”</source>
        <translation>拆分用“同一人”合并的姓名</translation>
    </message>
    <message>
        <source>Paste one column to fill the list downwards from the selected row. If you paste names with their affiliations, each goes to the person of that name.</source>
        <translation>粘贴单列内容可从所选行开始向下填入。如果同时粘贴姓名和所属单位，则按姓名匹配。</translation>
    </message>
    <message>
        <source>Copy affiliations from last year’s template or CSV file. Those that you entered yourself are kept.</source>
        <translation>从去年的模板或 CSV 文件复制所属单位。您自己填写的会保留。</translation>
    </message>
    <message>
        <source>Choose a blank template or last year’s. Cursus fills it in and saves it as a new file.</source>
        <translation>请选择空白模板或去年的模板。Cursus 会填好并另存为新文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n affiliations were filled in.</source>
        <translation>
            <numerusform>已填入 %n 个所属单位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lists of names include a group or “et al.”. The people behind these are not listed here.</source>
        <translation>
            <numerusform>有 %n 份名单含有团体或“et al.”，其所指人员未在此列出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries do not count for these tables, such as a master’s student or an unfunded proposal. Hover here to see the names.</source>
        <translation>
            <numerusform>有 %n 个条目不计入这些表格，例如硕士生或未获资助的申请。将指针移到此处可查看姓名。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ColumnsDialog</name>
    <message>
        <source>Import a Spreadsheet</source>
        <translation>导入电子表格</translation>
    </message>
    <message>
        <source>Each row is &amp;a</source>
        <translation>每行的种类(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a kind of entry</source>
        <translation>选择条目种类</translation>
    </message>
    <message>
        <source>Column &amp;names</source>
        <translation>列名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>Choose how to read them</source>
        <translation>选择读取方式</translation>
    </message>
    <message>
        <source>A&amp;mounts</source>
        <translation>金额(&amp;M)</translation>
    </message>
    <message>
        <source>Above each column is the field that it goes to. Change any that is wrong.</source>
        <translation>每列上方是该列对应的字段，如有不对请更改。</translation>
    </message>
    <message>
        <source>The columns and their first cells</source>
        <translation>各列及其前几个单元格</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>None: every row is an entry</source>
        <translation>无：每一行都是条目</translation>
    </message>
    <message>
        <source>In line %1: %2</source>
        <translation>在第 %1 行：%2</translation>
    </message>
    <message>
        <source>Field for column %1</source>
        <translation>第 %1 列对应的字段</translation>
    </message>
    <message>
        <source>In %1 the day comes first</source>
        <translation>%1 中日在前</translation>
    </message>
    <message>
        <source>In %1 the month comes first</source>
        <translation>%1 中月在前</translation>
    </message>
    <message>
        <source>In %1 a point marks thousands, and a comma decimals</source>
        <translation>%1 中点是千位分隔符，逗号是小数点</translation>
    </message>
    <message>
        <source>In %1 a comma marks thousands, and a point decimals</source>
        <translation>%1 中逗号是千位分隔符，点是小数点</translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheets of the workbook</source>
        <translation>工作簿中的工作表</translation>
    </message>
    <message>
        <source>Nothing: leave this sheet out</source>
        <translation>无：不导入此工作表</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>不导入：%1</translation>
    </message>
    <message>
        <source>Choose above what kind of entry each row is.</source>
        <translation>请在上方选择各行的条目种类。</translation>
    </message>
    <message>
        <source>Some cells can be read in two ways. Choose how above.</source>
        <translation>部分单元格有两种理解方式，请在上方选择。</translation>
    </message>
    <message>
        <source>Some cells in the sheet “%1” can be read in two ways.</source>
        <translation>工作表“%1”中有些单元格有两种读法。</translation>
    </message>
</context>
<context>
    <name>cursus::CropView</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Drag a frame to crop the picture. The arrow keys move the frame; with Shift, they resize it.</source>
        <translation>拖出一个选框以裁剪。按 Shift 加方向键调整大小，按方向键移动。</translation>
    </message>
</context>
<context>
    <name>cursus::DesignForm</name>
    <message>
        <source>This CV</source>
        <translation>本简历</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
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
        <translation>语言</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>日期格式</translation>
    </message>
    <message>
        <source>Sep 2025</source>
        <translation>2025年9月（Sep）</translation>
    </message>
    <message>
        <source>September 2025</source>
        <translation>2025年9月（September）</translation>
    </message>
    <message>
        <source>09/2025</source>
        <translation>2025.09</translation>
    </message>
    <message>
        <source>2025</source>
        <translation>2025</translation>
    </message>
    <message>
        <source>3 Sep 2025</source>
        <translation>2025年9月3日</translation>
    </message>
    <message>
        <source>Page limit</source>
        <translation>页数上限</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Show the photo</source>
        <translation>显示照片</translation>
    </message>
    <message>
        <source>Show personal details, such as the date of birth</source>
        <translation>显示出生日期等个人情况</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>落款</translation>
    </message>
    <message>
        <source>A place, printed at the end</source>
        <translation>地点，显示在末尾</translation>
    </message>
    <message>
        <source>End with the date of the export</source>
        <translation>在末尾注明导出日期</translation>
    </message>
    <message>
        <source>Change Paper</source>
        <translation>更改纸张</translation>
    </message>
    <message>
        <source>Change Date Format</source>
        <translation>更改日期格式</translation>
    </message>
    <message>
        <source>Change Page Limit</source>
        <translation>更改页数上限</translation>
    </message>
    <message>
        <source>Number Headings</source>
        <translation>为标题编号</translation>
    </message>
    <message>
        <source>Show Personal Details</source>
        <translation>显示个人情况</translation>
    </message>
    <message>
        <source>Show Photo</source>
        <translation>显示照片</translation>
    </message>
    <message>
        <source>Edit Closing</source>
        <translation>编辑落款</translation>
    </message>
    <message>
        <source>Date the Closing</source>
        <translation>为落款添加日期</translation>
    </message>
    <message>
        <source>To keep two languages, duplicate this CV and change the copy.</source>
        <translation>如需保留两种语言，请复制此简历并修改副本。</translation>
    </message>
    <message>
        <source>Heading numbers</source>
        <translation>标题编号</translation>
    </message>
    <message>
        <source>Curl quotation marks and set dashes</source>
        <translation>使用弯引号和连接号</translation>
    </message>
    <message>
        <source>Change Typography</source>
        <translation>更改排版</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
</context>
<context>
    <name>cursus::DropInvitation</name>
    <message>
        <source>Drop your CV here</source>
        <translation>将简历拖放到这里</translation>
    </message>
    <message>
        <source>A PDF, a LaTeX or Word file, a BibTeX file or a spreadsheet</source>
        <translation>PDF、LaTeX 或 Word 文件、BibTeX 文件或电子表格</translation>
    </message>
</context>
<context>
    <name>cursus::EditorPage</name>
    <message>
        <source>On every CV</source>
        <translation>所有简历</translation>
    </message>
    <message>
        <source>&amp;Only on this CV</source>
        <translation>仅本简历(&amp;O)</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>未添加任何内容。</translation>
    </message>
</context>
<context>
    <name>cursus::EncodingDialog</name>
    <message>
        <source>Choose the Encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The lines that depend on the encoding</source>
        <translation>取决于编码的行</translation>
    </message>
    <message>
        <source>“%1” does not say how its letters are encoded. Choose the encoding in which the lines below read correctly.</source>
        <translation>“%1”未说明其文字的编码。请选择能正确显示下面各行的编码。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>cursus::EntryActions</name>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>F&amp;ill Down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Mo&amp;ve Up</source>
        <translation>上移(&amp;V)</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Hide in This CV</source>
        <translation>在本简历中隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>加星标</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Ta&amp;g…</source>
        <translation>添加标签(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Mark as P&amp;eer Reviewed</source>
        <translation>标为经同行评审(&amp;E)</translation>
    </message>
    <message>
        <source>Merge These Tw&amp;o…</source>
        <translation>合并这两项…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Read Again or &amp;Split…</source>
        <translation>重新读取或拆分(&amp;S)…</translation>
    </message>
    <message numerus="yes">
        <source>Star %n Entries</source>
        <translation>
            <numerusform>为 %n 个条目加星标</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unstar %n Entries</source>
        <translation>
            <numerusform>取消 %n 个条目的星标</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Move to Section</source>
        <translation>移至栏目(&amp;M)</translation>
    </message>
    <message>
        <source>Change &amp;Kind</source>
        <translation>更改种类(&amp;K)</translation>
    </message>
    <message>
        <source>Star: if a section is limited to a few entries, starred ones are chosen first</source>
        <translation>星标：如果栏目只容纳少量条目，会优先选用带星标的条目</translation>
    </message>
</context>
<context>
    <name>cursus::EntryComparison</name>
    <message>
        <source>The two versions</source>
        <translation>两个版本</translation>
    </message>
</context>
<context>
    <name>cursus::EntryForm</name>
    <message>
        <source>Fewer fields</source>
        <translation>收起字段</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>更多字段</translation>
    </message>
</context>
<context>
    <name>cursus::EntryListModel</name>
    <message>
        <source>%1 (stale)</source>
        <translation>%1（已过时）</translation>
    </message>
</context>
<context>
    <name>cursus::EntryListPane</name>
    <message>
        <source>BibTeX, DOI…</source>
        <translation>BibTeX、DOI…</translation>
    </message>
    <message>
        <source>Add publications from BibTeX, DOIs, arXiv ids or PMIDs</source>
        <translation>通过 BibTeX、DOI、arXiv 编号或 PMID 添加论著</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>更多操作</translation>
    </message>
    <message>
        <source>Section settings</source>
        <translation>栏目设置</translation>
    </message>
    <message>
        <source>Tags to add</source>
        <translation>要添加的标签</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Nothing here yet. An empty section does not print.</source>
        <translation>暂无内容。空栏目不会出现在简历上。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>找到 %n 条</numerusform>
        </translation>
    </message>
    <message>
        <source>No entry has all of these words.</source>
        <translation>没有包含所有这些词的条目。</translation>
    </message>
    <message>
        <source>Not on this CV</source>
        <translation>未列入本简历</translation>
    </message>
    <message>
        <source>To translate</source>
        <translation>待翻译</translation>
    </message>
    <message>
        <source>This CV shows every entry.</source>
        <translation>本简历已列出所有条目。</translation>
    </message>
    <message>
        <source>Everything is translated.</source>
        <translation>已全部翻译。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>A heading over the sections below it.</source>
        <translation>这是其下各栏目的总标题。</translation>
    </message>
    <message>
        <source>As a &amp;Table</source>
        <translation>以表格显示</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Show the entries as a table, to sort them and edit many at once</source>
        <translation>以表格显示条目，便于排序和批量编辑</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>未粘贴任何内容。</translation>
    </message>
    <message>
        <source>Type tags, separated by commas, then Enter</source>
        <translation>输入标签，以半角逗号分隔，然后按 Enter</translation>
    </message>
    <message>
        <source>No entries here. Only the section’s own text will print.</source>
        <translation>暂无条目。此栏目将只显示自身的文字。</translation>
    </message>
</context>
<context>
    <name>cursus::EntryTable</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Words to filter the table by</source>
        <translation>用于筛选表格的词语</translation>
    </message>
    <message>
        <source>Entries to show</source>
        <translation>要显示的条目</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Table of entries</source>
        <translation>条目表格</translation>
    </message>
    <message>
        <source>The Usual Columns</source>
        <translation>常用列</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>cursus::EntryTableModel</name>
    <message numerus="yes">
        <source>Fill %n Entries</source>
        <translation>
            <numerusform>填充 %n 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste into %n Entries</source>
        <translation>
            <numerusform>粘贴到 %n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>On this CV</source>
        <translation>在此简历中</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑“%1”</translation>
    </message>
</context>
<context>
    <name>cursus::ExportFlow</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>要替换这些文件吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Save a Copy of “%1”</source>
        <translation>保存“%1”的副本</translation>
    </message>
    <message>
        <source>The copy was not saved.</source>
        <translation>未能保存副本。</translation>
    </message>
    <message>
        <source>The Packet’s Parts as PDFs in a Folder…</source>
        <translation>将材料各部分导出为文件夹中的 PDF…</translation>
    </message>
    <message>
        <source>All Documents to a Folder…</source>
        <translation>将所有文档导出到文件夹…</translation>
    </message>
    <message>
        <source>Export All Documents</source>
        <translation>导出所有文档</translation>
    </message>
    <message>
        <source>Export the Packet’s Parts</source>
        <translation>导出材料的各部分</translation>
    </message>
    <message>
        <source>Not all files were written.</source>
        <translation>部分文件未能写入。</translation>
    </message>
    <message>
        <source>Home Page as a Folder…</source>
        <translation>个人主页（文件夹）…</translation>
    </message>
    <message>
        <source>Export the Home Page</source>
        <translation>导出个人主页</translation>
    </message>
    <message>
        <source>Nothing was cut to meet the limit.</source>
        <translation>未为满足上限而删去任何内容。</translation>
    </message>
    <message>
        <source>this file is your Cursus library; choose another name</source>
        <translation>此文件是您的 Cursus 资料库；请另选文件名</translation>
    </message>
    <message>
        <source>The file was written, but please note:</source>
        <translation>文件已写入，但请注意：</translation>
    </message>
    <message>
        <source>The files were written, but please note:</source>
        <translation>文件均已写入，但请注意：</translation>
    </message>
</context>
<context>
    <name>cursus::FigureRow</name>
    <message>
        <source>For readers who cannot see it</source>
        <translation>供无法看到图片的读者使用</translation>
    </message>
    <message>
        <source>Before the text</source>
        <translation>正文之前</translation>
    </message>
    <message>
        <source>Remove Figure</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图题</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>After paragraph</source>
        <translation>所在段落之后</translation>
    </message>
    <message>
        <source>Edit Figure</source>
        <translation>编辑图片</translation>
    </message>
</context>
<context>
    <name>cursus::FindDialog</name>
    <message numerus="yes">
        <source>Send the &amp;titles of up to %n papers that lack a DOI, to complete them</source>
        <translation>
            <numerusform>发送至多 %n 篇没有 DOI 的论文的标题以便补全(&amp;T)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Find My Papers</source>
        <translation>查找我的论文</translation>
    </message>
    <message>
        <source>Authors of this name</source>
        <translation>同名作者</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>作品</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>院校</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Optional; a free one from openalex.org allows more requests</source>
        <translation>可选；在 openalex.org 免费获取密钥后可发出更多请求</translation>
    </message>
    <message>
        <source>Cursus sends what you enter here to OpenAlex, an open index of research. You will review what it finds before anything changes.</source>
        <translation>Cursus 会把您在此输入的内容发送给开放的研究索引 OpenAlex。在做出任何更改之前，您可以先查看结果。</translation>
    </message>
    <message>
        <source>&amp;ORCID iD or name</source>
        <translation>ORCID iD 或姓名(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>密钥(&amp;K)</translation>
    </message>
    <message>
        <source>Nothing was found: %1</source>
        <translation>未找到任何内容：%1</translation>
    </message>
    <message>
        <source>OpenAlex knows no author of this name.</source>
        <translation>OpenAlex 中没有叫这个名字的作者。</translation>
    </message>
    <message>
        <source>Enter your name or a valid ORCID iD.</source>
        <translation>请输入您的姓名或有效的 ORCID iD。</translation>
    </message>
    <message>
        <source>Select yourself in the list of authors.</source>
        <translation>请在作者列表中选择您本人。</translation>
    </message>
</context>
<context>
    <name>cursus::FindFlow</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Papers Found at OpenAlex</source>
        <translation>在 OpenAlex 找到的论文</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Published or retracted</source>
        <translation>已发表或已撤稿</translation>
    </message>
    <message numerus="yes">
        <source>Fill in the &amp;affiliations of %n co-authors for NSF’s table</source>
        <translation>
            <numerusform>为 NSF 表格填入 %n 位合著者的单位(&amp;F)</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>If you untick a new paper, Cursus assumes that it is not yours and does not offer it again.</source>
        <translation>取消勾选的新论文将被视为不属于您，不会再次推荐。</translation>
    </message>
</context>
<context>
    <name>cursus::FormatsForm</name>
    <message>
        <source>The CV in one column</source>
        <translation>单栏简历</translation>
    </message>
    <message>
        <source>Home page with a column at the side</source>
        <translation>带侧栏的个人主页</translation>
    </message>
    <message>
        <source>Home page with a bar on top</source>
        <translation>带顶栏的个人主页</translation>
    </message>
    <message>
        <source>Like the theme’s</source>
        <translation>与主题相近</translation>
    </message>
    <message>
        <source>Web page and Word</source>
        <translation>网页和 Word</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>CV to download</source>
        <translation>供下载的简历</translation>
    </message>
    <message>
        <source>Font in Word</source>
        <translation>Word 中的字体</translation>
    </message>
    <message>
        <source>Change Web Page</source>
        <translation>更改网页</translation>
    </message>
    <message>
        <source>Change Font</source>
        <translation>更改字体</translation>
    </message>
    <message>
        <source>Show e-mail addresses</source>
        <translation>显示电子邮件地址</translation>
    </message>
    <message>
        <source>Show phone numbers</source>
        <translation>显示电话号码</translation>
    </message>
    <message>
        <source>Show postal addresses</source>
        <translation>显示通讯地址</translation>
    </message>
    <message>
        <source>Choose Contacts for the Web Page</source>
        <translation>选择网页上的联系方式</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Visitors can download this CV from your home page, if you export the page as a folder.</source>
        <translation>将个人主页导出为文件夹时，页面会提供此简历的下载。</translation>
    </message>
</context>
<context>
    <name>cursus::FormulaLine</name>
    <message>
        <source>The formula in TeX</source>
        <translation>公式的 TeX 代码</translation>
    </message>
    <message>
        <source>TeX such as \sqrt{n+1} or \ce{CO2}, then Enter</source>
        <translation>输入 TeX，如 \sqrt{n+1} 或 \ce{CO2}，然后按回车</translation>
    </message>
    <message>
        <source>The formula as it prints</source>
        <translation>公式的打印效果</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed.</source>
        <translation>Cursus 不认识 %1，将按原样打印。</translation>
    </message>
</context>
<context>
    <name>cursus::HeaderForm</name>
    <message>
        <source>Shows</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Choose What the Header Shows</source>
        <translation>选择显示的基本信息</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑“%1”</translation>
    </message>
    <message>
        <source>The header of “%1”</source>
        <translation>“%1”的基本信息</translation>
    </message>
</context>
<context>
    <name>cursus::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Name of the version</source>
        <translation>版本名称</translation>
    </message>
    <message>
        <source>&amp;Save Version</source>
        <translation>保存版本(&amp;S)</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>What differs from now</source>
        <translation>与当前的差异</translation>
    </message>
    <message>
        <source>Then → now</source>
        <translation>当时 → 现在</translation>
    </message>
    <message>
        <source>Restore &amp;Whole Version</source>
        <translation>恢复整个版本(&amp;W)</translation>
    </message>
    <message>
        <source>Restore Selected &amp;Entries</source>
        <translation>恢复所选条目(&amp;E)</translation>
    </message>
    <message>
        <source>Exported as a bundle</source>
        <translation>导出档案包时</translation>
    </message>
    <message>
        <source>Before a change to several entries</source>
        <translation>批量更改条目之前</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动保存</translation>
    </message>
    <message>
        <source>The history could not be read.</source>
        <translation>无法读取历史记录。</translation>
    </message>
    <message>
        <source>Added since</source>
        <translation>此后添加</translation>
    </message>
    <message>
        <source>Deleted since</source>
        <translation>此后删除</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>此后更改</translation>
    </message>
    <message>
        <source>Sections or settings differ.</source>
        <translation>栏目或设置有差异。</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>The version was not saved.</source>
        <translation>未能保存此版本。</translation>
    </message>
    <message>
        <source>Before a conflicting edit</source>
        <translation>冲突的修改之前</translation>
    </message>
    <message>
        <source>As first imported</source>
        <translation>首次导入时的内容</translation>
    </message>
    <message>
        <source>Exported as %1</source>
        <translation>已导出为 %1</translation>
    </message>
    <message>
        <source>Name this version, such as “Sent to Northfield”</source>
        <translation>为此版本命名，如“已投北麓大学”</translation>
    </message>
    <message>
        <source>From an imported bundle</source>
        <translation>所导入档案包中的版本</translation>
    </message>
</context>
<context>
    <name>cursus::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>What the import does</source>
        <translation>导入将作的更改</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Untick what you do not want. You can undo the import afterwards.</source>
        <translation>请取消勾选不需要的内容。导入后可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Add to the profile “%1”</source>
        <translation>添加到档案“%1”(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Create the profile “%1”</source>
        <translation>创建档案“%1”(&amp;C)</translation>
    </message>
    <message>
        <source>Untick what you do not want.</source>
        <translation>请取消勾选不需要的内容。</translation>
    </message>
    <message>
        <source>You can undo the import afterwards.</source>
        <translation>导入后可以撤销。</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Read, with a warning</source>
        <translation>已读取，但有警告</translation>
    </message>
    <message>
        <source>Deleted on the other computer</source>
        <translation>已在另一台电脑上删除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>有更改</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Deleted or left out earlier</source>
        <translation>此前已删除或略过</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>已存在</translation>
    </message>
    <message>
        <source>Import into the New Profile “%1”</source>
        <translation>导入到新档案“%1”</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>Records that were merged with another</source>
        <translation>已与其他记录合并的记录</translation>
    </message>
    <message>
        <source>%1 stays; the file has: %2</source>
        <translation>保留 %1；文件中为：%2</translation>
    </message>
    <message>
        <source>Changed both here and in the file: tick to use the file’s value, untick to keep yours</source>
        <translation>此处和文件中均有修改：勾选则采用文件中的值，不勾选则保留您的值</translation>
    </message>
    <message>
        <source>Settings changed on both computers: tick to use the file’s, untick to keep yours</source>
        <translation>两台电脑上均有修改的设置：勾选则采用文件中的设置，不勾选则保留您的设置</translation>
    </message>
</context>
<context>
    <name>cursus::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>CVs, bibliographies and spreadsheets (%1);;All files (*)</source>
        <translation>简历、文献文件和电子表格 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import an Unpacked LinkedIn or ORCID Export</source>
        <translation>导入已解压的 LinkedIn 或 ORCID 导出文件</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Fetch an ORCID Record</source>
        <translation>获取 ORCID 记录</translation>
    </message>
    <message>
        <source>Cursus sends this iD, and nothing else, to ORCID:</source>
        <translation>Cursus 只会向 ORCID 发送此 iD：</translation>
    </message>
    <message>
        <source>Nothing was fetched.</source>
        <translation>未获取任何内容。</translation>
    </message>
    <message>
        <source>Fetching the record…</source>
        <translation>正在获取记录…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>&amp;Keep this file linked, and offer its later changes</source>
        <translation>保持关联此文件，并提示以后的更改(&amp;K)</translation>
    </message>
    <message>
        <source>“%1” is not a valid ORCID iD: a digit is missing or wrong.</source>
        <translation>“%1”不是有效的 ORCID iD：有数字缺失或错误。</translation>
    </message>
</context>
<context>
    <name>cursus::LayoutBox</name>
    <message>
        <source>As in the theme</source>
        <translation>跟随主题</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Cards on the web page</source>
        <translation>网页上的卡片</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Two lines</source>
        <translation>两行</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>连排</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>一行</translation>
    </message>
    <message>
        <source>Year in the margin</source>
        <translation>年份在页边</translation>
    </message>
    <message>
        <source>Title as a label</source>
        <translation>标题作为标签</translation>
    </message>
    <message>
        <source>Title first</source>
        <translation>标题在前</translation>
    </message>
    <message>
        <source>One paragraph</source>
        <translation>一段</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>两栏</translation>
    </message>
    <message>
        <source>Three columns</source>
        <translation>三栏</translation>
    </message>
    <message>
        <source>Rows of my own</source>
        <translation>自定义行</translation>
    </message>
</context>
<context>
    <name>cursus::LayoutSettings</name>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Code and title</source>
        <translation>代码和名称</translation>
    </message>
    <message>
        <source>Whole reference</source>
        <translation>完整文献</translation>
    </message>
    <message>
        <source>Reference without title</source>
        <translation>不含标题的文献</translation>
    </message>
    <message>
        <source>Own field: %1</source>
        <translation>自定义字段：%1</translation>
    </message>
    <message>
        <source>As in the theme</source>
        <translation>跟随主题</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The institution</source>
        <translation>机构</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>完整显示</translation>
    </message>
    <message>
        <source>As an icon</source>
        <translation>显示为图标</translation>
    </message>
    <message>
        <source>As the title’s link</source>
        <translation>作为标题的链接</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>版式</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>开头字段</translation>
    </message>
    <message>
        <source>In bold</source>
        <translation>加粗</translation>
    </message>
    <message>
        <source>Gather under</source>
        <translation>归并依据</translation>
    </message>
    <message>
        <source>Change Layout</source>
        <translation>更改版式</translation>
    </message>
</context>
<context>
    <name>cursus::LetterFields</name>
    <message>
        <source>Recipient</source>
        <translation>收信人</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>院校</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Salutation</source>
        <translation>称呼</translation>
    </message>
    <message>
        <source>Closing words</source>
        <translation>结束语</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Enclosures</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>Edit Letter</source>
        <translation>编辑信函</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Subject line</source>
        <translation>主题</translation>
    </message>
</context>
<context>
    <name>cursus::LimitsEditor</name>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Most pages</source>
        <translation>页数上限</translation>
    </message>
    <message>
        <source>Most words</source>
        <translation>字数上限</translation>
    </message>
    <message>
        <source>Most characters, with spaces</source>
        <translation>字符数上限（含空格）</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>页数：%1</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>字数：%1</translation>
    </message>
    <message>
        <source>Characters: %1</source>
        <translation>字符数：%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>cursus::Lookup</name>
    <message>
        <source>the service answered with error %1</source>
        <translation>服务返回错误 %1</translation>
    </message>
    <message>
        <source>%1 was not found; check it for a typing error</source>
        <translation>未找到 %1；请检查是否输入有误</translation>
    </message>
    <message>
        <source>%1 is kept, to be looked up later: %2</source>
        <translation>已保留 %1，可稍后查询：%2</translation>
    </message>
    <message>
        <source>%1 is kept, but no details are available for it; please fill them in</source>
        <translation>已保留 %1，但没有可用的详细信息，请自行填写</translation>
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
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Pu&amp;blications</source>
        <translation>论著(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>栏目(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a CV, a bibliography or a spreadsheet from a file</source>
        <translation>从文件导入简历、文献或电子表格</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Paste a &amp;CV…</source>
        <translation>粘贴简历(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Fetch an &amp;ORCID Record…</source>
        <translation>获取 ORCID 记录(&amp;O)…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Add from BibTeX or DOIs…</source>
        <translation>通过 BibTeX 或 DOI 添加(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Look Up Missing Details…</source>
        <translation>查询缺失信息(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Merge Preprints…</source>
        <translation>合并预印本(&amp;M)…</translation>
    </message>
    <message>
        <source>Export &amp;Again</source>
        <translation>再次导出(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Print Pre&amp;view…</source>
        <translation>打印预览(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>&amp;Add Entry</source>
        <translation>添加条目(&amp;A)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add an entry to this section (Ctrl+N)</source>
        <translation>向此栏目添加条目（Ctrl+N）</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>Theme, citation style, paper and language of this CV</source>
        <translation>本简历的主题、引文样式、纸张和语言</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Things to &amp;Check</source>
        <translation>待检查项(&amp;C)</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>下一窗格(&amp;N)</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;About Cursus</source>
        <translation>关于 Cursus(&amp;A)</translation>
    </message>
    <message>
        <source>Today’s backup could not be made: %1</source>
        <translation>无法创建今天的备份：%1</translation>
    </message>
    <message>
        <source>The profile could not be opened.</source>
        <translation>无法打开档案。</translation>
    </message>
    <message>
        <source>Search the profile</source>
        <translation>在档案中搜索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>%1 (Ctrl+Z undoes it)</source>
        <translation>%1（按 Ctrl+Z 撤销）</translation>
    </message>
    <message numerus="yes">
        <source>%n things to check</source>
        <translation>
            <numerusform>%n 项待检查</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>无待检查项</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>CV: %1</source>
        <translation>简历：%1</translation>
    </message>
    <message>
        <source>Your latest edits are not saved.</source>
        <translation>最近的修改尚未保存。</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>保存副本(&amp;C)…</translation>
    </message>
    <message>
        <source>Close and &amp;Lose Them</source>
        <translation>放弃修改并关闭(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手册(&amp;M)</translation>
    </message>
    <message>
        <source>Show the Web Page in a Browser</source>
        <translation>在浏览器中查看网页</translation>
    </message>
    <message>
        <source>Export as a &amp;Workbook…</source>
        <translation>导出为工作簿(&amp;W)…</translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation>查找和替换…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Venues, Organi&amp;zations and People…</source>
        <translation>发表场所、机构和人员…</translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation>检查拼写</translation>
    </message>
    <message>
        <source>What I Sent…</source>
        <translation>已发送的文档…</translation>
    </message>
    <message>
        <source>&amp;Find My Papers…</source>
        <translation>查找我的论文(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Linked Files and Kept Exports…</source>
        <translation>关联的文件和保留的导出(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>刷新(&amp;R)</translation>
    </message>
    <message>
        <source>Read the linked files, and write the kept exports again</source>
        <translation>读取关联的文件，并重新写入保留的导出</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>The file was written, but no copy could be kept in the library: %1</source>
        <translation>文件已写入，但资料库未保留副本：%1</translation>
    </message>
</context>
<context>
    <name>cursus::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>手册页面</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
</context>
<context>
    <name>cursus::MergeDialog</name>
    <message>
        <source>Merge Two Entries</source>
        <translation>合并两个条目</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合并(&amp;M)</translation>
    </message>
    <message>
        <source>The merged entry keeps the details of both. Where they disagree, tick the value to use. The other value goes into the entry’s private notes.</source>
        <translation>合并后的条目保留两者各自的内容。如有不一致，请勾选要使用的值，另一个值会存入私人备注。</translation>
    </message>
</context>
<context>
    <name>cursus::NameListModel</name>
    <message>
        <source>Given</source>
        <translation>名</translation>
    </message>
    <message>
        <source>van</source>
        <translation>前缀</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>姓</translation>
    </message>
    <message>
        <source>Jr.</source>
        <translation>后缀</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>团体</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>本人</translation>
    </message>
    <message>
        <source>Given names</source>
        <translation>名</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>姓氏前缀（如 van）</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>姓</translation>
    </message>
    <message>
        <source>Suffix</source>
        <translation>后缀（如 Jr.）</translation>
    </message>
    <message>
        <source>A group, or a name without parts</source>
        <translation>团体，或无法分为姓和名的名称</translation>
    </message>
    <message>
        <source>Equal contribution</source>
        <translation>同等贡献</translation>
    </message>
    <message>
        <source>Corresponding author</source>
        <translation>通讯作者</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Presenter</source>
        <translation>报告人</translation>
    </message>
    <message>
        <source>This is my name, which prints in bold</source>
        <translation>这是本人，以粗体显示</translation>
    </message>
</context>
<context>
    <name>cursus::NamesDialog</name>
    <message>
        <source>Venues, Organizations and People</source>
        <translation>发表场所、机构和人员</translation>
    </message>
    <message>
        <source>&amp;Venues</source>
        <translation>发表场所(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Organizations</source>
        <translation>机构(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>人员(&amp;P)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Select a name to change it everywhere, or several to merge them.</source>
        <translation>选择一个名称可在所有位置更改，选择多个可将其合并。</translation>
    </message>
    <message>
        <source>&amp;New name</source>
        <translation>新名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合并(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>重命名为“%1”</translation>
    </message>
</context>
<context>
    <name>cursus::NamesEditor</name>
    <message>
        <source>Correct the parts of the name</source>
        <translation>更正姓名的各部分</translation>
    </message>
    <message>
        <source>Parts of the names</source>
        <translation>姓名的各部分</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>添加姓名</translation>
    </message>
    <message>
        <source>Remove the name</source>
        <translation>移除姓名</translation>
    </message>
    <message>
        <source>Move the name up</source>
        <translation>上移姓名</translation>
    </message>
    <message>
        <source>Move the name down</source>
        <translation>下移姓名</translation>
    </message>
    <message>
        <source>Show the names as a list, to correct them and mark your own</source>
        <translation>在列表中更正姓名，并指明哪个是本人</translation>
    </message>
</context>
<context>
    <name>cursus::NewVariantDialog</name>
    <message>
        <source>New CV</source>
        <translation>新建简历</translation>
    </message>
    <message>
        <source>Kind of CV</source>
        <translation>简历种类</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>排序(&amp;O)</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>从新到旧</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>从旧到新</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>New Document</source>
        <translation>新建文档</translation>
    </message>
    <message>
        <source>All CVs use the same entries, so a correction appears in all of them.</source>
        <translation>所有简历都取自同一份档案，一处更正，处处生效。</translation>
    </message>
</context>
<context>
    <name>cursus::OfferList</name>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
</context>
<context>
    <name>cursus::OpenAlexService</name>
    <message>
        <source>OpenAlex allows no more requests for now; try again tomorrow, or with a free key from openalex.org</source>
        <translation>OpenAlex 暂不接受更多请求；请明天再试，或使用 openalex.org 的免费密钥</translation>
    </message>
    <message>
        <source>the service answered with error %1</source>
        <translation>服务返回错误 %1</translation>
    </message>
    <message>
        <source>OpenAlex needs a valid key; you can get one for free at openalex.org</source>
        <translation>OpenAlex 需要有效的密钥，可在 openalex.org 免费获取</translation>
    </message>
    <message>
        <source>OpenAlex’s answer could not be understood</source>
        <translation>无法理解 OpenAlex 的应答</translation>
    </message>
</context>
<context>
    <name>cursus::OpeningPage</name>
    <message>
        <source>Opening the profile…</source>
        <translation>正在打开档案…</translation>
    </message>
</context>
<context>
    <name>cursus::OrcidLookup</name>
    <message>
        <source>ORCID has no such record</source>
        <translation>ORCID 中没有此记录</translation>
    </message>
    <message>
        <source>this ORCID record is locked or deactivated</source>
        <translation>此 ORCID 记录已锁定或停用</translation>
    </message>
    <message>
        <source>ORCID is busy; try again later</source>
        <translation>ORCID 繁忙，请稍后重试</translation>
    </message>
    <message>
        <source>the service answered with error %1</source>
        <translation>服务返回错误 %1</translation>
    </message>
    <message>
        <source>the answer is not an ORCID record</source>
        <translation>返回的内容不是 ORCID 记录</translation>
    </message>
    <message>
        <source>the authors of some works could not be fetched: %1</source>
        <translation>未能获取部分作品的作者：%1</translation>
    </message>
</context>
<context>
    <name>cursus::PacketForm</name>
    <message>
        <source>Parts</source>
        <translation>组成部分</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>添加部分</translation>
    </message>
    <message>
        <source>Export makes one PDF with a bookmark for each part, or a folder with a file for each.</source>
        <translation>导出时可生成一个每部分带书签的 PDF，或一个每部分各为一个文件的文件夹。</translation>
    </message>
    <message>
        <source>Bookmark and file name</source>
        <translation>书签和文件名</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>纸张大小</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>重命名部分</translation>
    </message>
    <message>
        <source>Change Paper</source>
        <translation>更改纸张</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Remove from Packet</source>
        <translation>从材料中移除</translation>
    </message>
    <message>
        <source>Attach a PDF…</source>
        <translation>附加 PDF…</translation>
    </message>
    <message>
        <source>Attach a PDF</source>
        <translation>附加 PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf);;All files (*)</source>
        <translation>PDF 文件 (*.pdf);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The file was not attached.</source>
        <translation>未附加该文件。</translation>
    </message>
    <message>
        <source>Move Part</source>
        <translation>移动部分</translation>
    </message>
</context>
<context>
    <name>cursus::PaperSearch</name>
    <message>
        <source>the list ended early</source>
        <translation>列表提前结束</translation>
    </message>
    <message>
        <source>OpenAlex knows no author with this id; try your name instead</source>
        <translation>OpenAlex 中没有此标识对应的作者；请改用姓名查找</translation>
    </message>
    <message numerus="yes">
        <source>%n papers were not searched for by their title: %1</source>
        <translation>
            <numerusform>有 %n 篇论文未按标题查找：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>OpenAlex’s answer could not be understood</source>
        <translation>无法理解 OpenAlex 的应答</translation>
    </message>
    <message>
        <source>only %1 of %2 works could be fetched: %3</source>
        <translation>%2 项作品中只收到 %1 项：%3</translation>
    </message>
</context>
<context>
    <name>cursus::PassageEditor</name>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Write here, or paste from Word</source>
        <translation>在此输入，或从 Word 粘贴</translation>
    </message>
    <message>
        <source>Cite…</source>
        <translation>引用…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png);;All files (*)</source>
        <translation>图片 (*.jpg *.jpeg *.png);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The picture could not be used.</source>
        <translation>无法使用此图片。</translation>
    </message>
</context>
<context>
    <name>cursus::PasteCvDialog</name>
    <message>
        <source>Paste a CV</source>
        <translation>粘贴简历</translation>
    </message>
    <message>
        <source>Copy all of a CV from Word, a PDF or a web page, and paste it here. Cells from a spreadsheet work too. It is read on this computer, and you can correct the result.</source>
        <translation>从 Word、PDF 或网页中复制整份简历，粘贴到此处。也可粘贴电子表格的单元格。内容在本机读取，结果可以更正。</translation>
    </message>
    <message>
        <source>The text of the CV</source>
        <translation>简历文本</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Use the page’s headings, italics and links</source>
        <translation>使用网页中的标题、斜体和链接</translation>
    </message>
</context>
<context>
    <name>cursus::PasteDialog</name>
    <message>
        <source>Add Publications</source>
        <translation>添加论著</translation>
    </message>
    <message>
        <source>Paste BibTeX, RIS or PubMed records, or a list of DOIs, arXiv ids and PMIDs.</source>
        <translation>粘贴 BibTeX、RIS 或 PubMed 记录，或 DOI、arXiv 编号和 PMID 的列表。</translation>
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
        <translation>识别出的格式：%1。将在本机读取。</translation>
    </message>
    <message numerus="yes">
        <source>Looking up sends %n identifiers, and nothing else, to doi.org or PubMed.</source>
        <translation>
            <numerusform>查询时只会向 doi.org 或 PubMed 发送 %n 个标识符，不发送其他内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is read on this computer, as a list of references.</source>
        <translation>将作为参考文献列表在本机读取。</translation>
    </message>
    <message numerus="yes">
        <source>%n lines hold no DOI, arXiv id or PMID, and will be left out.</source>
        <translation>
            <numerusform>有 %n 行不含 DOI、arXiv 编号或 PMID，将被略过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Look Up</source>
        <translation>查询</translation>
    </message>
</context>
<context>
    <name>cursus::PictureEditor</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>选择：%1</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png);;All files (*)</source>
        <translation>图片 (*.jpg *.jpeg *.png);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The picture could not be used.</source>
        <translation>无法使用此图片。</translation>
    </message>
</context>
<context>
    <name>cursus::PlacedFieldsEditor</name>
    <message>
        <source>Add a field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>另起一行</translation>
    </message>
    <message>
        <source>Same line</source>
        <translation>同一行</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>靠右</translation>
    </message>
    <message>
        <source>In the margin</source>
        <translation>页边</translation>
    </message>
    <message>
        <source>Type style</source>
        <translation>字形</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>cursus::PlacementForm</name>
    <message>
        <source>On these CVs</source>
        <translation>列入以下简历</translation>
    </message>
    <message>
        <source>Text on this CV</source>
        <translation>本简历中的正文</translation>
    </message>
    <message>
        <source>This section’s settings hide the entries’ text. Only what you type or tick here will print.</source>
        <translation>此栏目的设置会隐藏条目的正文。只有您在此输入或勾选的内容才会显示。</translation>
    </message>
</context>
<context>
    <name>cursus::PreprintDialog</name>
    <message>
        <source>Merge Preprints</source>
        <translation>合并预印本</translation>
    </message>
    <message>
        <source>Preprint</source>
        <translation>预印本</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>正式发表版</translation>
    </message>
    <message>
        <source>Merging keeps the published version, with the preprint’s id, links, marks and notes. You can undo it.</source>
        <translation>合并后保留正式发表的版本，并带上预印本的编号、链接、标记和备注。此操作可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>都保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合并(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>Keep Both Versions</source>
        <translation>保留两个版本</translation>
    </message>
    <message>
        <source>Is this one paper?</source>
        <translation>这是同一篇论文吗？</translation>
    </message>
    <message>
        <source>Is this one paper? (%1 to decide)</source>
        <translation>这是同一篇论文吗？（%1 组待定）</translation>
    </message>
</context>
<context>
    <name>cursus::PreviewPane</name>
    <message>
        <source>Preview of the pages</source>
        <translation>页面预览</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Fit the Width</source>
        <translation>适合宽度(&amp;F)</translation>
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
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>未打印任何内容。</translation>
    </message>
    <message>
        <source>Cursus cannot print attached PDFs. Export the packet as a PDF, and print that.</source>
        <translation>Cursus 无法打印附加的 PDF。请将材料导出为 PDF 后再打印。</translation>
    </message>
</context>
<context>
    <name>cursus::ProfileMenu</name>
    <message>
        <source>&amp;Profile</source>
        <translation>档案(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>新建档案</translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation>档案名称：</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>历史记录(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Trash…</source>
        <translation>回收站(&amp;T)…</translation>
    </message>
    <message>
        <source>My CV</source>
        <translation>我的简历</translation>
    </message>
    <message>
        <source>The profile could not be opened.</source>
        <translation>无法打开档案。</translation>
    </message>
    <message>
        <source>The profile could not be created.</source>
        <translation>无法创建档案。</translation>
    </message>
    <message>
        <source>Rename Profile</source>
        <translation>重命名档案</translation>
    </message>
    <message>
        <source>Delete the profile “%1”?</source>
        <translation>要删除档案“%1”吗？</translation>
    </message>
    <message>
        <source>It stays in the trash for 30 days.</source>
        <translation>它将在回收站中保留 30 天。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>The profile could not be deleted.</source>
        <translation>无法删除档案。</translation>
    </message>
</context>
<context>
    <name>cursus::ProseForm</name>
    <message>
        <source>Heading, if this part has one</source>
        <translation>本部分的标题（可不填）</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>This part</source>
        <translation>本部分</translation>
    </message>
    <message>
        <source>The whole document</source>
        <translation>整个文档</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>篇幅</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Cite by</source>
        <translation>引用方式</translation>
    </message>
    <message>
        <source>Change Limit</source>
        <translation>更改上限</translation>
    </message>
    <message>
        <source>Edit Title</source>
        <translation>编辑标题</translation>
    </message>
    <message>
        <source>Change Numbers</source>
        <translation>更改编号</translation>
    </message>
    <message>
        <source>A list of references at the end</source>
        <translation>文末的参考文献列表</translation>
    </message>
    <message>
        <source>The numbers of the CV “%1”</source>
        <translation>简历“%1”中的编号</translation>
    </message>
    <message>
        <source>This is a draft. Check it against the rules in the funder’s call for proposals.</source>
        <translation>这是草稿。请对照申报指南核对。</translation>
    </message>
</context>
<context>
    <name>cursus::PublicationFlow</name>
    <message>
        <source>There is nothing to look up.</source>
        <translation>没有需要查询的内容。</translation>
    </message>
    <message>
        <source>Every publication with a DOI, an arXiv id or a PMID has its title, authors and date.</source>
        <translation>凡有 DOI、arXiv 编号或 PMID 的论著，均已有标题、作者和日期。</translation>
    </message>
    <message>
        <source>There is nothing to merge.</source>
        <translation>没有需要合并的内容。</translation>
    </message>
    <message>
        <source>No preprint seems to have a published version in this profile.</source>
        <translation>此档案中未发现已有正式发表版本的预印本。</translation>
    </message>
    <message>
        <source>Looking up publications…</source>
        <translation>正在查询论著…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add Publications</source>
        <translation>添加论著</translation>
    </message>
    <message>
        <source>“%1” holds no DOI, arXiv id or PMID</source>
        <translation>“%1”不含 DOI、arXiv 编号或 PMID</translation>
    </message>
</context>
<context>
    <name>cursus::ReplaceDialog</name>
    <message>
        <source>Match &amp;case</source>
        <translation>区分大小写(&amp;C)</translation>
    </message>
    <message>
        <source>W&amp;hole words</source>
        <translation>全字匹配(&amp;H)</translation>
    </message>
    <message>
        <source>Find and Replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>将要更改的内容</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation>替换为(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation>范围(&amp;I)</translation>
    </message>
    <message>
        <source>All fields</source>
        <translation>所有字段</translation>
    </message>
    <message numerus="yes">
        <source>%n fields will change.</source>
        <translation>
            <numerusform>将更改 %n 个字段。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to replace.</source>
        <translation>没有可替换的内容。</translation>
    </message>
    <message numerus="yes">
        <source>Replace in %n Fields</source>
        <translation>
            <numerusform>在 %n 个字段中替换</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ReplacementModel</name>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>专业</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>之后</translation>
    </message>
</context>
<context>
    <name>cursus::ReviewDialog</name>
    <message>
        <source>Review the Imported Text</source>
        <translation>核对导入的文本</translation>
    </message>
    <message>
        <source>Send Selection &amp;To</source>
        <translation>将所选文字填入(&amp;T)</translation>
    </message>
    <message>
        <source>Put the selected words into a field of the open entry</source>
        <translation>将所选文字填入当前条目的某个字段</translation>
    </message>
    <message>
        <source>&amp;Split at Cursor</source>
        <translation>在光标处拆分(&amp;S)</translation>
    </message>
    <message>
        <source>Begin a new entry where the cursor is</source>
        <translation>从光标处开始一个新条目</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>识别结果</translation>
    </message>
    <message>
        <source>The entries that were read</source>
        <translation>识别出的条目</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>种类(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Join with Next</source>
        <translation>与下一条合并(&amp;J)</translation>
    </message>
    <message>
        <source>Read this entry and the next as one</source>
        <translation>将此条目与下一条合为一条读取</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>撤销（Ctrl+Z）</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Next Guess</source>
        <translation>下一待核对项(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the next entry that needs review (F8)</source>
        <translation>转到下一个待核对的条目（F8）</translation>
    </message>
    <message>
        <source>Looks &amp;Right</source>
        <translation>确认无误(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of which %n are guesses</source>
        <translation>
            <numerusform>其中 %n 个待核对</numerusform>
        </translation>
    </message>
    <message>
        <source>none left to review</source>
        <translation>已无待核对项</translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation>互换(&amp;W)</translation>
    </message>
    <message>
        <source>Read A&amp;gain</source>
        <translation>重新读取(&amp;G)</translation>
    </message>
    <message>
        <source>Leave the selected entries out</source>
        <translation>不导入所选条目</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1与%2</translation>
    </message>
    <message>
        <source>The other entries of this section may need the same correction.</source>
        <translation>本部分的其他条目可能需要同样的更正。</translation>
    </message>
    <message>
        <source>%1 in &amp;All %2</source>
        <translation>对全部 %2 条%1(&amp;A)</translation>
    </message>
    <message>
        <source>Show the Te&amp;xt</source>
        <translation>显示文本(&amp;X)</translation>
    </message>
    <message>
        <source>%1 could also be “%2”.</source>
        <translation>%1也可能是“%2”。</translation>
    </message>
    <message>
        <source>&amp;Use That</source>
        <translation>采用(&amp;U)</translation>
    </message>
    <message>
        <source>The heading does not say what kind of entry this is.</source>
        <translation>标题没有说明这是哪类条目。</translation>
    </message>
    <message>
        <source>Read &amp;as %1</source>
        <translation>读作%1(&amp;A)</translation>
    </message>
    <message>
        <source>It has no date, unlike its neighbours. It may belong to the entry above.</source>
        <translation>与相邻条目不同，它没有日期，可能属于上一个条目。</translation>
    </message>
    <message>
        <source>Join with &amp;Previous</source>
        <translation>与上一条合并(&amp;P)</translation>
    </message>
    <message>
        <source>The import did not find: %1</source>
        <translation>导入时未找到：%1</translation>
    </message>
    <message>
        <source>“%2” may not belong in the field %1.</source>
        <translation>“%2”可能不属于“%1”字段。</translation>
    </message>
    <message>
        <source>&amp;Move It Out of This Field</source>
        <translation>移出此字段(&amp;M)</translation>
    </message>
    <message>
        <source>The field %1 may have too many words, or too few.</source>
        <translation>“%1”字段的文字可能过多或过少。</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are selected, but this form changes only the one that it shows.</source>
        <translation>
            <numerusform>已选中 %n 个条目，但此表单只修改当前显示的那一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap the contents of two fields</source>
        <translation>互换两个字段的内容</translation>
    </message>
    <message>
        <source>Read the text again, without your corrections</source>
        <translation>重新读取文本，不保留您的更正</translation>
    </message>
    <message>
        <source>Mark this entry as reviewed, and go to the next guess (Ctrl+Enter)</source>
        <translation>将此条目标为已核对，并转到下一个待核对条目（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>This entry has an extra date, so it may really be several entries.</source>
        <translation>多出一个日期，因此可能是多个条目。</translation>
    </message>
    <message>
        <source>Many words fit no field, so they went into the entry’s text.</source>
        <translation>许多文字不属于任何字段，已放入正文。</translation>
    </message>
</context>
<context>
    <name>cursus::RowsEditor</name>
    <message>
        <source>Web address</source>
        <translation>网址</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Type of contact</source>
        <translation>联系方式类型</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>电子邮件</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>电话</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>移除此行</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月数</translation>
    </message>
</context>
<context>
    <name>cursus::RuleForm</name>
    <message>
        <source>By a rule</source>
        <translation>按规则</translation>
    </message>
    <message>
        <source>Picked by hand</source>
        <translation>手动挑选</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>None: only a heading</source>
        <translation>无：仅作标题</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Peer reviewed only</source>
        <translation>仅限经同行评审</translation>
    </message>
    <message>
        <source>Imported files do not say what was peer reviewed. This marks every accepted journal article and conference paper.</source>
        <translation>导入的文件不会注明哪些经过同行评审。此操作会标记所有已录用的期刊论文和会议论文。</translation>
    </message>
    <message>
        <source>Where I am</source>
        <translation>本人位次</translation>
    </message>
    <message>
        <source>Any author</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>First author</source>
        <translation>第一作者</translation>
    </message>
    <message>
        <source>Last author</source>
        <translation>末位作者</translation>
    </message>
    <message>
        <source>First or last author</source>
        <translation>第一或末位作者</translation>
    </message>
    <message>
        <source>The only author</source>
        <translation>唯一作者</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>介于</translation>
    </message>
    <message>
        <source>Number of years</source>
        <translation>年数</translation>
    </message>
    <message>
        <source> years</source>
        <translation> 年</translation>
    </message>
    <message>
        <source>First year</source>
        <translation>起始年份</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>截止年份</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>条数上限</translation>
    </message>
    <message>
        <source>All</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the entries to pick</source>
        <translation>搜索要挑选的条目</translation>
    </message>
    <message>
        <source>Entries to pick</source>
        <translation>可挑选的条目</translation>
    </message>
    <message>
        <source>Also entries that another section shows</source>
        <translation>也收录其他栏目已显示的条目</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>更改规则</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n entries)</source>
        <translation>
            <numerusform>%1（%n 个条目）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n Papers</source>
        <translation>
            <numerusform>标记 %n 篇论文</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget the %n Entries Added by Hand</source>
        <translation>
            <numerusform>不再收录手动加入的 %n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>全部取消</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>收录</translation>
    </message>
</context>
<context>
    <name>cursus::SamplePages</name>
    <message>
        <source>Three CVs made from the sample</source>
        <translation>由示例生成的三份简历</translation>
    </message>
</context>
<context>
    <name>cursus::SaveBanner</name>
    <message>
        <source>Try &amp;Again</source>
        <translation>重试(&amp;A)</translation>
    </message>
    <message>
        <source>Save a Cop&amp;y…</source>
        <translation>保存副本(&amp;Y)…</translation>
    </message>
    <message>
        <source>Your latest edits are not saved: %1 (%2). They stay in this window, and Cursus keeps trying.</source>
        <translation>最近的修改尚未保存：%1（%2）。修改仍保留在此窗口中，Cursus 会继续尝试保存。</translation>
    </message>
</context>
<context>
    <name>cursus::SectionForm</name>
    <message>
        <source>Section settings</source>
        <translation>栏目设置</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>引言</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>从新到旧</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>从旧到新</translation>
    </message>
    <message>
        <source>As entered</source>
        <translation>按录入顺序</translation>
    </message>
    <message>
        <source>Forget the order set by hand</source>
        <translation>清除手动排序</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation>递增</translation>
    </message>
    <message>
        <source>Counting down</source>
        <translation>递减</translation>
    </message>
    <message>
        <source>Up, each type apart: J1, J2, C1</source>
        <translation>按类型分别递增：J1、J2、C1</translation>
    </message>
    <message>
        <source>Down, each type apart: J2, J1, C1</source>
        <translation>按类型分别递减：J2、J1、C1</translation>
    </message>
    <message>
        <source>Number prefix</source>
        <translation>编号前缀</translation>
    </message>
    <message>
        <source>J, for [J1] and [J2]</source>
        <translation>如填 J，则为 [J1]、[J2]</translation>
    </message>
    <message>
        <source>When empty</source>
        <translation>无条目时</translation>
    </message>
    <message>
        <source>Leave the section out</source>
        <translation>不显示此栏目</translation>
    </message>
    <message>
        <source>Start on a new page</source>
        <translation>另起一页</translation>
    </message>
    <message>
        <source>Say how many, and how many as first author</source>
        <translation>注明总篇数及第一作者篇数</translation>
    </message>
    <message>
        <source>Give the totals by status, currency and role</source>
        <translation>按状态、币种和角色列出总额</translation>
    </message>
    <message>
        <source>Print what recurs as one line with all its dates</source>
        <translation>将重复的内容合为一行，并列出所有日期</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>略去字段</translation>
    </message>
    <message>
        <source>No field</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Printed under the heading</source>
        <translation>显示在标题下方</translation>
    </message>
    <message>
        <source>Edit Introduction</source>
        <translation>编辑引言</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>更改排序</translation>
    </message>
    <message>
        <source>Change Grouping</source>
        <translation>更改分组</translation>
    </message>
    <message>
        <source>Change Numbers</source>
        <translation>更改编号</translation>
    </message>
    <message>
        <source>Edit Number Prefix</source>
        <translation>编辑编号前缀</translation>
    </message>
    <message>
        <source>Edit Text When Empty</source>
        <translation>编辑空栏目文字</translation>
    </message>
    <message>
        <source>Change Page Break</source>
        <translation>更改分页</translation>
    </message>
    <message>
        <source>Show Counts</source>
        <translation>显示篇数</translation>
    </message>
    <message>
        <source>Show Totals</source>
        <translation>显示总额</translation>
    </message>
    <message>
        <source>Merge Repeats</source>
        <translation>合并重复项</translation>
    </message>
    <message>
        <source>Leave Out Fields</source>
        <translation>略去字段</translation>
    </message>
    <message>
        <source>Own field: %1</source>
        <translation>自定义字段：%1</translation>
    </message>
    <message>
        <source>Which entries it includes</source>
        <translation>包含哪些条目</translation>
    </message>
</context>
<context>
    <name>cursus::SectionListModel</name>
    <message>
        <source>Not on this CV</source>
        <translation>未列入本简历</translation>
    </message>
    <message>
        <source>To translate</source>
        <translation>待翻译</translation>
    </message>
    <message>
        <source>Hidden in this CV</source>
        <translation>已在本简历中隐藏</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>信函</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
</context>
<context>
    <name>cursus::SectionPane</name>
    <message>
        <source>Sections</source>
        <translation>栏目</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>栏目</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>添加栏目</translation>
    </message>
    <message>
        <source>Rename and &amp;Settings</source>
        <translation>重命名与设置(&amp;S)</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Add Su&amp;bsection</source>
        <translation>添加子栏目(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hide in This CV</source>
        <translation>在本简历中隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Remove Section</source>
        <translation>移除栏目(&amp;R)</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>&amp;Add Section</source>
        <translation>添加栏目(&amp;A)</translation>
    </message>
    <message>
        <source>Custom Section</source>
        <translation>自定义栏目</translation>
    </message>
    <message>
        <source>Heading over Other Sections</source>
        <translation>统领其他栏目的标题</translation>
    </message>
    <message>
        <source>&amp;Put Under</source>
        <translation>归入(&amp;P)</translation>
    </message>
    <message>
        <source>No Other Section</source>
        <translation>不归入其他栏目</translation>
    </message>
    <message numerus="yes">
        <source>Remove “%1” and delete its %n entries?</source>
        <translation>
            <numerusform>要移除“%1”并删除其中的 %n 个条目吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep them in the profile but off this CV, hide the section instead.</source>
        <translation>若要将这些条目留在档案中而不列入本简历，请改为隐藏此栏目。</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Heading and Text</source>
        <translation>标题和正文</translation>
    </message>
</context>
<context>
    <name>cursus::SelectionForm</name>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Empty this field in all of them</source>
        <translation>清空所有条目的此字段</translation>
    </message>
    <message numerus="yes">
        <source>Editing %n entries</source>
        <translation>
            <numerusform>正在编辑 %n 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %1 of %n Entries</source>
        <translation>
            <numerusform>编辑 %n 个条目的%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Different values</source>
        <translation>各不相同</translation>
    </message>
</context>
<context>
    <name>cursus::SentDialog</name>
    <message>
        <source>&amp;Save This File Again…</source>
        <translation>再次保存此文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export What Is New</source>
        <translation>导出新增内容(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>删除记录(&amp;F)</translation>
    </message>
    <message>
        <source>What I Sent</source>
        <translation>已发送的文档</translation>
    </message>
    <message>
        <source>Exported files</source>
        <translation>已导出的文件</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>新增内容</translation>
    </message>
    <message>
        <source>The list could not be read.</source>
        <translation>无法读取列表。</translation>
    </message>
    <message>
        <source>Each document that you export will be kept here.</source>
        <translation>您导出的每份文档都会保存在这里。</translation>
    </message>
    <message>
        <source>Nothing is new since then</source>
        <translation>此后没有新增内容</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are new or changed since then</source>
        <translation>
            <numerusform>此后有 %n 个条目新增或更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>删除“%1”的记录？</translation>
    </message>
    <message>
        <source>The library’s copy is deleted for good. The file that you exported stays where it is.</source>
        <translation>资料库中的副本将被永久删除。您导出的文件不受影响。</translation>
    </message>
    <message>
        <source>The library’s copy could not be deleted.</source>
        <translation>无法删除资料库中的副本。</translation>
    </message>
</context>
<context>
    <name>cursus::SentenceForm</name>
    <message>
        <source>Sentence</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Printed in this document only</source>
        <translation>仅在本文档中显示</translation>
    </message>
</context>
<context>
    <name>cursus::SourcePages</name>
    <message>
        <source>The pages of the imported file</source>
        <translation>所导入文件的页面</translation>
    </message>
</context>
<context>
    <name>cursus::SourcePane</name>
    <message>
        <source>Pages</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>The imported text</source>
        <translation>导入的文本</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Words that will not print</source>
        <translation>不会打印的文字</translation>
    </message>
    <message>
        <source>&amp;Make an Entry of It</source>
        <translation>转为条目(&amp;M)</translation>
    </message>
    <message>
        <source>Not Printed (%1)</source>
        <translation>未打印（%1）</translation>
    </message>
    <message>
        <source>These words do not belong to any entry, so they will not print. They are kept in the header’s private notes.</source>
        <translation>这些文字不在任何条目中，因此不会打印。它们将放入页首的私人备注。</translation>
    </message>
</context>
<context>
    <name>cursus::SpellingMarks</name>
    <message>
        <source>Add “%1” to My Words</source>
        <translation>将“%1”添加到我的词表</translation>
    </message>
</context>
<context>
    <name>cursus::StatusLine</name>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message numerus="yes">
        <source>%n pages</source>
        <translation>
            <numerusform>%n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n words</source>
        <translation>
            <numerusform>%n 字</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::StyledEditor</name>
    <message>
        <source>Address of the link</source>
        <translation>链接地址</translation>
    </message>
    <message>
        <source>Address of the link, then Enter; leave empty for no link</source>
        <translation>输入链接地址后按 Enter；留空则不设链接</translation>
    </message>
</context>
<context>
    <name>cursus::StyledTextEdit</name>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Keep Case in Citation Styles</source>
        <translation>在引文样式中保留大小写</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>上标</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>下标</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>要点</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Nested Bullet</source>
        <translation>子要点</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>下划线</translation>
    </message>
    <message>
        <source>Small Capitals</source>
        <translation>小型大写字母</translation>
    </message>
    <message>
        <source>Numbered List</source>
        <translation>编号列表</translation>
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
        <translation>在研及申请中项目底稿</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>底稿(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Fill In</source>
        <translation>填写(&amp;F)</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>科研项目</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>另存为(&amp;S)</translation>
    </message>
    <message>
        <source>Support worksheet</source>
        <translation>资助情况底稿</translation>
    </message>
    <message>
        <source>Fill In…</source>
        <translation>填写…</translation>
    </message>
</context>
<context>
    <name>cursus::ThemeForm</name>
    <message>
        <source>Text font</source>
        <translation>正文字体</translation>
    </message>
    <message>
        <source>Heading font</source>
        <translation>标题字体</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> 磅</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>行距</translation>
    </message>
    <message>
        <source>Between entries</source>
        <translation>条目间距</translation>
    </message>
    <message>
        <source>Between sections</source>
        <translation>栏目间距</translation>
    </message>
    <message>
        <source>Side margins</source>
        <translation>左右页边距</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>上下页边距</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>基本信息</translation>
    </message>
    <message>
        <source>At the left</source>
        <translation>居左</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Contacts at the right</source>
        <translation>联系方式居右</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>居右</translation>
    </message>
    <message>
        <source>In a left column</source>
        <translation>左侧单独一栏</translation>
    </message>
    <message>
        <source>After the title</source>
        <translation>紧随标题</translation>
    </message>
    <message>
        <source>Name and page number</source>
        <translation>姓名和页码</translation>
    </message>
    <message>
        <source>At the foot</source>
        <translation>页脚</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>页眉</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>不显示</translation>
    </message>
    <message>
        <source>With the date of this version</source>
        <translation>附上此版本的日期</translation>
    </message>
    <message>
        <source>Justify and hyphenate the text</source>
        <translation>两端对齐并自动断词</translation>
    </message>
    <message>
        <source>Adjust Theme</source>
        <translation>调整主题</translation>
    </message>
    <message>
        <source>Type and spacing</source>
        <translation>字体与间距</translation>
    </message>
    <message>
        <source>Old-style figures, if the font has them</source>
        <translation>旧式数字（如字体支持）</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>From dense to airy</source>
        <translation>从紧凑到宽松</translation>
    </message>
    <message>
        <source>Show fonts and other details</source>
        <translation>显示字体和其他细节</translation>
    </message>
    <message>
        <source> in</source>
        <translation> 英寸</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> 厘米</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>酒红</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>铁锈红</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林绿</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>藏青</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>As in the theme</source>
        <translation>跟随主题</translation>
    </message>
</context>
<context>
    <name>cursus::ThemeGallery</name>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Own Themes</source>
        <translation>自定义主题</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>&amp;Save as Own Theme…</source>
        <translation>另存为自定义主题(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export to a File…</source>
        <translation>导出到文件(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import from a File…</source>
        <translation>从文件导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Delete This Theme</source>
        <translation>删除此主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset My Changes</source>
        <translation>重置我的更改(&amp;R)</translation>
    </message>
    <message>
        <source>Change Theme</source>
        <translation>更换主题</translation>
    </message>
    <message>
        <source>Save Theme</source>
        <translation>保存主题</translation>
    </message>
    <message>
        <source>Name of the theme:</source>
        <translation>主题名称：</translation>
    </message>
    <message>
        <source>The theme could not be used.</source>
        <translation>无法使用此主题。</translation>
    </message>
    <message>
        <source>Add Theme</source>
        <translation>添加主题</translation>
    </message>
    <message>
        <source>Export Theme</source>
        <translation>导出主题</translation>
    </message>
    <message>
        <source>Themes (*.json)</source>
        <translation>主题 (*.json)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Import Theme</source>
        <translation>导入主题</translation>
    </message>
    <message>
        <source>Themes (*.json);;All files (*)</source>
        <translation>主题 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Delete Theme</source>
        <translation>删除主题</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Margin</source>
        <comment>a theme with dates in the margin</comment>
        <translation>边栏</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>现代</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>年表</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>学者</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>侧栏</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>醒目</translation>
    </message>
</context>
<context>
    <name>cursus::TickList</name>
    <message>
        <source>Only here</source>
        <translation>仅限此处</translation>
    </message>
    <message>
        <source>Keep this off every other CV</source>
        <translation>不在其他任何简历中显示</translation>
    </message>
</context>
<context>
    <name>cursus::Tr</name>
    <message>
        <source>Plain</source>
        <translation>简明</translation>
    </message>
    <message>
        <source>Chicago (notes and bibliography)</source>
        <translation>Chicago（注释与参考文献）</translation>
    </message>
    <message>
        <source>there is no citation style “%1”; the styles are: %2</source>
        <translation>没有引文样式“%1”；可用的样式有：%2</translation>
    </message>
    <message>
        <source>this style only points to another; use the file “%1.csl” instead</source>
        <translation>此样式只是指向另一个样式；请改用文件“%1.csl”</translation>
    </message>
    <message>
        <source>the style’s macros expand too far: the limit is %1 elements</source>
        <translation>样式的宏展开后过大：上限为 %1 个元素</translation>
    </message>
    <message>
        <source>the style has no macro “%1”</source>
        <translation>样式中没有宏“%1”</translation>
    </message>
    <message>
        <source>the macro “%1” calls itself, in a cycle</source>
        <translation>宏“%1”循环调用自身</translation>
    </message>
    <message>
        <source>this XML is not a CSL citation style</source>
        <translation>此 XML 不是 CSL 引文样式</translation>
    </message>
    <message>
        <source>the style has no layout for a bibliography</source>
        <translation>此样式未定义参考文献表的格式</translation>
    </message>
    <message>
        <source>Print what looks wrong in a CV; exit 3 if anything does.</source>
        <translation>列出简历中疑似有误之处；如有，退出码为 3。</translation>
    </message>
    <message>
        <source>Check this profile of the library.</source>
        <translation>检查资料库中的此档案。</translation>
    </message>
    <message>
        <source>The CV to check; else Full.</source>
        <translation>要检查的简历；默认为 Full。</translation>
    </message>
    <message>
        <source>name at least one file with publications</source>
        <translation>请至少指定一个含有论著的文件</translation>
    </message>
    <message>
        <source>there are no publications to cite</source>
        <translation>没有可引用的论著</translation>
    </message>
    <message>
        <source>Print every reference on a line, as the style has it.</source>
        <translation>按引文样式输出参考文献，每行一条。</translation>
    </message>
    <message>
        <source>there is no profile “%1”; “cursus list profiles” shows the names</source>
        <translation>没有档案“%1”；可用“cursus list profiles”查看名称</translation>
    </message>
    <message>
        <source>name either files or, with --profile, a profile of the library</source>
        <translation>请指定文件，或用 --profile 指定资料库中的档案，二者择一</translation>
    </message>
    <message>
        <source>the profile has no variant “%1”; it has: %2</source>
        <translation>档案中没有简历“%1”；现有简历：%2</translation>
    </message>
    <message>
        <source>there is no format “%1”; “cursus list formats” shows the names</source>
        <translation>没有格式“%1”；可用“cursus list formats”查看名称</translation>
    </message>
    <message>
        <source>the output would replace an input file or the library</source>
        <translation>输出会覆盖输入文件或资料库</translation>
    </message>
    <message>
        <source>The file to write; - for standard output.</source>
        <translation>要写入的文件；- 表示标准输出。</translation>
    </message>
    <message>
        <source>One of “list styles”, or a .csl file, for references.</source>
        <translation>引文样式：“list styles”所列之一，或 .csl 文件。</translation>
    </message>
    <message>
        <source>The kind of entry in a spreadsheet, or in a text without headings.</source>
        <translation>电子表格或无标题文本中的条目种类。</translation>
    </message>
    <message>
        <source>The library; else CURSUS_LIBRARY, else your own.</source>
        <translation>资料库；默认取 CURSUS_LIBRARY，其次为您自己的资料库。</translation>
    </message>
    <message>
        <source>Fail on any warning.</source>
        <translation>出现任何警告即视为失败。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file</source>
        <translation>“%1”既不是命令，也不是文件</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法： %1</translation>
    </message>
    <message>
        <source>   or: %1</source>
        <translation>   或：%1</translation>
    </message>
    <message>
        <source>Without a command, Cursus opens its window and offers to import the files.</source>
        <translation>不带命令时，Cursus 会打开窗口，并询问是否导入这些文件。</translation>
    </message>
    <message>
        <source>Commands, which need no display and each take --help:</source>
        <translation>命令（无需图形界面，均支持 --help）：</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Exit codes: 0 done; 1 failed, with nothing changed; 2 wrong usage;
3 written in full, but over the page limit, or “check” found something.</source>
        <translation>退出码：0 完成；1 失败，未作任何更改；2 用法有误；
3 已完整写入但超出页数上限，或“check”发现了问题。</translation>
    </message>
    <message>
        <source>the library’s file name is empty</source>
        <translation>资料库的文件名为空</translation>
    </message>
    <message>
        <source>there is no kind of entry “%1”</source>
        <translation>没有条目种类“%1”</translation>
    </message>
    <message>
        <source>the output cannot be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>请尝试“%1”。</translation>
    </message>
    <message>
        <source>stopped by --strict; nothing was written or changed</source>
        <translation>已因 --strict 中止；未写入或更改任何内容</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2, not “%3”</source>
        <translation>--%1 应为不小于 %2 的整数，不能是“%3”</translation>
    </message>
    <message>
        <source>--all-variants takes a folder for -o, and no --variant</source>
        <translation>使用 --all-variants 时，-o 应为文件夹，且不能同时使用 --variant</translation>
    </message>
    <message>
        <source>one file of this format holds all variants; leave out --all-variants</source>
        <translation>此格式的一个文件即包含所有简历；请去掉 --all-variants</translation>
    </message>
    <message>
        <source>name the output with -o, or use “-o -” for standard output</source>
        <translation>请用 -o 指定输出文件，或用“-o -”写到标准输出</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter, not “%1”</source>
        <translation>--paper 应为 a4 或 letter，不能是“%1”</translation>
    </message>
    <message>
        <source>there is no language “%1”; the languages are: %2</source>
        <translation>没有语言“%1”；可用的语言有：%2</translation>
    </message>
    <message>
        <source>Export this profile of the library.</source>
        <translation>导出资料库中的此档案。</translation>
    </message>
    <message>
        <source>One of “list formats”; else by OUT’s extension.</source>
        <translation>“list formats”所列之一；默认按 OUT 的扩展名判断。</translation>
    </message>
    <message>
        <source>One of “list themes”, or a theme file.</source>
        <translation>“list themes”所列之一，或主题文件。</translation>
    </message>
    <message>
        <source>The paper of a PDF.</source>
        <translation>PDF 的纸张。</translation>
    </message>
    <message>
        <source>The CV’s language, such as de.</source>
        <translation>简历的语言，如 zh。</translation>
    </message>
    <message>
        <source>Leave out what ended before this year.</source>
        <translation>略去在此年份之前结束的内容。</translation>
    </message>
    <message>
        <source>The columns of plain text; 0 for no wrapping.</source>
        <translation>纯文本每行的列数；0 表示不换行。</translation>
    </message>
    <message numerus="yes">
        <source>Would create the profile “%1” with %n entries.</source>
        <translation>
            <numerusform>将会创建档案“%1”，含 %n 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Created the profile “%1” with %n entries.</source>
        <translation>
            <numerusform>已创建档案“%1”，含 %n 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 already there</source>
        <translation>新增 %1 条，更改 %2 条，已有 %3 条</translation>
    </message>
    <message>
        <source>, %1 deleted</source>
        <translation>，删除 %1 条</translation>
    </message>
    <message>
        <source>, %1 in conflict</source>
        <translation>，冲突 %1 条</translation>
    </message>
    <message>
        <source>, %1 left out because you deleted or declined them</source>
        <translation>，略过您曾删除或拒绝的 %1 条</translation>
    </message>
    <message>
        <source>Would merge into the profile “%1”: %2.</source>
        <translation>将会合并到档案“%1”：%2。</translation>
    </message>
    <message>
        <source>Merged into the profile “%1”: %2.</source>
        <translation>已合并到档案“%1”：%2。</translation>
    </message>
    <message>
        <source>both copies changed “%1” of “%2”; “%3” is kept, and “%4” is in the history</source>
        <translation>两份副本都更改了“%2”的“%1”；已保留“%3”，“%4”存于历史记录中</translation>
    </message>
    <message>
        <source>name at least one file to import</source>
        <translation>请至少指定一个要导入的文件</translation>
    </message>
    <message>
        <source>the profile’s name is empty</source>
        <translation>档案名称为空</translation>
    </message>
    <message numerus="yes">
        <source>%n records repeated another, and were merged into it.</source>
        <translation>
            <numerusform>%n 条记录与其他记录重复，已合并。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preprints seem to have a published version; the window can merge them.</source>
        <translation>
            <numerusform>%n 篇预印本似乎已有正式发表的版本；可在窗口中合并。</numerusform>
        </translation>
    </message>
    <message>
        <source>Create a profile from files, or merge them into one.</source>
        <translation>从文件创建档案，或将文件合并到档案中。</translation>
    </message>
    <message>
        <source>The profile to merge into, or the name of the new one.</source>
        <translation>要合并到的档案，或新档案的名称。</translation>
    </message>
    <message>
        <source>Say what would happen, and change nothing.</source>
        <translation>只说明将执行的操作，不作任何更改。</translation>
    </message>
    <message>
        <source>name the profile with --profile</source>
        <translation>请用 --profile 指定档案</translation>
    </message>
    <message>
        <source>say what to list: profiles, variants, themes, styles or formats</source>
        <translation>请指定要列出的内容：profiles、variants、themes、styles 或 formats</translation>
    </message>
    <message>
        <source>Print one name a line.</source>
        <translation>列出名称，每行一个。</translation>
    </message>
    <message>
        <source>The profile whose variants, themes or styles to list.</source>
        <translation>列出此档案的简历、主题或样式。</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2025, 2025-09 or 2025-09-01, not “%2”</source>
        <translation>--%1 应为 2025、2025-09 或 2025-09-01 这样的日期，不能是“%2”</translation>
    </message>
    <message>
        <source>name the dates with --from and --to</source>
        <translation>请用 --from 和 --to 指定日期</translation>
    </message>
    <message>
        <source>Report on this profile of the library.</source>
        <translation>为资料库中的此档案生成报告。</translation>
    </message>
    <message>
        <source>The last day; else today.</source>
        <translation>截止日期；默认为今天。</translation>
    </message>
    <message>
        <source>Suggested: the newest, with those that you led first. Choose your own for each proposal.</source>
        <translation>以下为建议：选取最新成果，由您主导的优先。请针对每份申请书自行选择。</translation>
    </message>
    <message>
        <source>The form takes %1, so these are the newest of %2.</source>
        <translation>表格限填 %1 项，因此只列出 %2 项中最新的几项。</translation>
    </message>
    <message>
        <source>From an entry without a date</source>
        <translation>来自没有日期的条目</translation>
    </message>
    <message>
        <source>“%1” in “%2” stands for people who are not listed</source>
        <translation>“%2”中的“%1”代表未列出的人员</translation>
    </message>
    <message>
        <source>Advisor for “%1”; NSF asks only for PhD advisors</source>
        <translation>“%1”阶段的导师；NSF 只要求填写博士导师</translation>
    </message>
    <message>
        <source>The initials fit several people</source>
        <translation>此姓名缩写对应多人</translation>
    </message>
    <message>
        <source>Also spelled %1</source>
        <translation>也写作 %1</translation>
    </message>
    <message>
        <source>Name missing: add the editors whom you work with to this service role</source>
        <translation>缺少姓名：请在这项学术服务中添加与您共事的编辑</translation>
    </message>
    <message>
        <source>Affiliation missing</source>
        <translation>缺少所属单位</translation>
    </message>
    <message>
        <source>Rules as of %1, from: %2 (%3).</source>
        <translation>规则截至 %1，来源：%2（%3）。</translation>
    </message>
    <message>
        <source>The expected date, %1, has passed.</source>
        <translation>预计日期（%1）已过。</translation>
    </message>
    <message>
        <source>It was granted before it was filed.</source>
        <translation>授权日期早于申请日期。</translation>
    </message>
    <message>
        <source>It is active, but ended more than a year ago.</source>
        <translation>状态为在研，但已结束一年多。</translation>
    </message>
    <message>
        <source>This date is far in the future.</source>
        <translation>此日期在遥远的未来。</translation>
    </message>
    <message>
        <source>It has been under review for more than a year. Is that still so?</source>
        <translation>审稿已超过一年，目前仍在审吗？</translation>
    </message>
    <message>
        <source>You are not among the authors. If you are, under another name, add that to the header’s other names.</source>
        <translation>作者中没有您。如果您用了其他署名，请将其添加到基本信息的“其他署名”中。</translation>
    </message>
    <message>
        <source>It seems to be a duplicate of “%1”.</source>
        <translation>似乎与“%1”重复。</translation>
    </message>
    <message>
        <source>It seems to be a duplicate: the preprint of “%1”.</source>
        <translation>似乎重复：这是“%1”的预印本。</translation>
    </message>
    <message>
        <source>The venue “%1” is spelled “%2” elsewhere.</source>
        <translation>发表载体“%1”在别处写作“%2”。</translation>
    </message>
    <message>
        <source>“%1” ends before it starts.</source>
        <translation>“%1”的结束时间早于开始时间。</translation>
    </message>
    <message>
        <source>“%1” does not look like an e-mail address.</source>
        <translation>“%1”不像是电子邮件地址。</translation>
    </message>
    <message>
        <source>“%1” is no valid ORCID iD: a digit is missing or wrong.</source>
        <translation>“%1”不是有效的 ORCID iD：有数字缺失或错误。</translation>
    </message>
    <message>
        <source>“%1” is no DOI, which looks like 10.5555/12345678.</source>
        <translation>“%1”不是 DOI；DOI 形如 10.5555/12345678。</translation>
    </message>
    <message>
        <source>the kind “%1” is unknown; this is read as a custom entry</source>
        <translation>种类“%1”未知；已按自定义条目读取</translation>
    </message>
    <message>
        <source>the entry names no kind; it is read as a custom entry</source>
        <translation>条目未指明种类；已按自定义条目读取</translation>
    </message>
    <message>
        <source>the nesting is too deep: the limit is %1 levels</source>
        <translation>嵌套过深：上限为 %1 层</translation>
    </message>
    <message>
        <source>the key “%1” is repeated; its value on line %2 is ignored</source>
        <translation>键“%1”重复；已忽略其在第 %2 行的值</translation>
    </message>
    <message>
        <source>a comma or a closing brace is missing</source>
        <translation>缺少逗号或右花括号</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing</source>
        <translation>缺少逗号或右方括号</translation>
    </message>
    <message>
        <source>nothing follows the last comma</source>
        <translation>最后一个逗号之后没有内容</translation>
    </message>
    <message>
        <source>a colon is missing after the key</source>
        <translation>键后缺少冒号</translation>
    </message>
    <message>
        <source>more text follows the end of the data</source>
        <translation>数据结束后还有多余的文本</translation>
    </message>
    <message>
        <source>the file ends before its JSON does; it may be truncated</source>
        <translation>文件在 JSON 结束前中断，可能不完整</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>this object</source>
        <translation>该对象</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>文本“%1”</translation>
    </message>
    <message>
        <source>the value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>the key “%1” is unknown, so its value is not used</source>
        <translation>键“%1”未知，已忽略其值</translation>
    </message>
    <message>
        <source>%1 does not fit here, so it is not used</source>
        <translation>此处不能使用%1，已忽略</translation>
    </message>
    <message>
        <source>the format is not “cursus”</source>
        <translation>格式不是“cursus”</translation>
    </message>
    <message>
        <source>the file is in format version %1, and this Cursus reads up to version %2; open it with a newer Cursus</source>
        <translation>文件的格式版本为 %1，而当前 Cursus 最高只支持版本 %2；请用较新的 Cursus 打开</translation>
    </message>
    <message>
        <source>this must be an object, in braces</source>
        <translation>此处必须是用花括号括起的对象</translation>
    </message>
    <message>
        <source>this must be a list, in square brackets</source>
        <translation>此处必须是用方括号括起的列表</translation>
    </message>
    <message>
        <source>there are too many entries: the limit is %1 in a profile</source>
        <translation>条目过多：每个档案的上限为 %1 条</translation>
    </message>
    <message>
        <source>a text is too long: the limit is %1 MiB</source>
        <translation>文本过长：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>职务/角色</translation>
    </message>
    <message>
        <source>Organization</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Northfield Lab</source>
        <translation>北麓实验室</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>院校</translation>
    </message>
    <message>
        <source>Northfield University</source>
        <translation>北麓大学</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>部门</translation>
    </message>
    <message>
        <source>Department, faculty or team</source>
        <translation>学院、系或团队</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>所在组织</translation>
    </message>
    <message>
        <source>Journal, society or committee</source>
        <translation>期刊、学会或委员会</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Bergen, Norway</source>
        <translation>中国兰州</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>May 2025</source>
        <translation>2025.05</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>起止时间</translation>
    </message>
    <message>
        <source>Sep 2021 – present</source>
        <translation>2021.09 – present</translation>
    </message>
    <message>
        <source>Advisors</source>
        <translation>导师</translation>
    </message>
    <message>
        <source>Teo Marn, Uma Pell</source>
        <translation>沈知远、顾清禾</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>125,000</source>
        <translation>125,000</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Python, C++, Remote sensing</source>
        <translation>Python, C++, 遥感</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Paragraphs or bullets</source>
        <translation>段落或要点</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>联系方式</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Own fields</source>
        <translation>自定义字段</translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation>私人备注</translation>
    </message>
    <message>
        <source>Never printed</source>
        <translation>不会出现在简历上</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>For sorting entries into sections</source>
        <translation>用于将条目归入栏目</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>selected, industry</source>
        <translation>代表作, 企业</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>待核对</translation>
    </message>
    <message>
        <source>News item</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>News</source>
        <translation>最新动态</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Ice-sheet dynamics</source>
        <translation>冰盖动力学</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>兴趣</translation>
    </message>
    <message>
        <source>Interests</source>
        <translation>兴趣</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>学位</translation>
    </message>
    <message>
        <source>PhD</source>
        <translation>博士</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>专业</translation>
    </message>
    <message>
        <source>Geophysics</source>
        <translation>地球物理学</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>With distinction</source>
        <translation>优秀</translation>
    </message>
    <message>
        <source>Thesis</source>
        <translation>学位论文</translation>
    </message>
    <message>
        <source>Title of the thesis</source>
        <translation>论文题目</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Fluid dynamics, Inverse problems</source>
        <translation>流体力学, 反演理论</translation>
    </message>
    <message>
        <source>Education</source>
        <translation>教育经历</translation>
    </message>
    <message>
        <source>Postdoctoral researcher</source>
        <translation>博士后研究员</translation>
    </message>
    <message>
        <source>About the organization</source>
        <translation>单位简介</translation>
    </message>
    <message>
        <source>A few words on what it does</source>
        <translation>简述其主要业务</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>职位</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>工作经历</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Ila Voss*, Teo Marn*, Uma Pell</source>
        <translation>林若汀*、沈知远*、顾清禾</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Journal article</source>
        <translation>期刊论文</translation>
    </message>
    <message>
        <source>Conference paper</source>
        <translation>会议论文</translation>
    </message>
    <message>
        <source>Workshop paper</source>
        <translation>研讨会论文</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>墙报</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>专著</translation>
    </message>
    <message>
        <source>Edited volume</source>
        <translation>编著</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>书籍章节</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>书评</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>译著</translation>
    </message>
    <message>
        <source>Preprint</source>
        <translation>预印本</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>研究报告</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>发表载体</translation>
    </message>
    <message>
        <source>Journal, conference or book</source>
        <translation>期刊、会议或图书</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发表</translation>
    </message>
    <message>
        <source>In press</source>
        <translation>印刷中</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已录用</translation>
    </message>
    <message>
        <source>Under review</source>
        <translation>审稿中</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>已投稿</translation>
    </message>
    <message>
        <source>In preparation</source>
        <translation>撰写中</translation>
    </message>
    <message>
        <source>DOI</source>
        <translation>DOI</translation>
    </message>
    <message>
        <source>Short venue</source>
        <translation>载体简称</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>卷</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>期</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>编者</translation>
    </message>
    <message>
        <source>Translators</source>
        <translation>译者</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>出版社</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>丛书</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>版次</translation>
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
        <translation>经同行评审</translation>
    </message>
    <message>
        <source>Distinction</source>
        <translation>所获荣誉</translation>
    </message>
    <message>
        <source>Best Paper</source>
        <translation>最佳论文奖</translation>
    </message>
    <message>
        <source>Work reviewed or translated</source>
        <translation>所评或所译原作</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>附注</translation>
    </message>
    <message>
        <source>Printed after the reference</source>
        <translation>显示在该条文献之后</translation>
    </message>
    <message>
        <source>Other CSL variables</source>
        <translation>其他 CSL 变量</translation>
    </message>
    <message>
        <source>Publication</source>
        <translation>论著</translation>
    </message>
    <message>
        <source>Publications</source>
        <translation>发表论著</translation>
    </message>
    <message>
        <source>Funder</source>
        <translation>资助机构</translation>
    </message>
    <message>
        <source>Polar Research Council</source>
        <translation>极地研究基金会</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Principal investigator</source>
        <translation>项目负责人</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>在研</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>申请中</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已结题</translation>
    </message>
    <message>
        <source>Not funded</source>
        <translation>未获资助</translation>
    </message>
    <message>
        <source>Own share</source>
        <translation>本人经费</translation>
    </message>
    <message>
        <source>Co-investigators</source>
        <translation>项目成员</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>科研项目</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>科研项目</translation>
    </message>
    <message>
        <source>Awarded by</source>
        <translation>授奖单位</translation>
    </message>
    <message>
        <source>Glaciological Union</source>
        <translation>冰川学联合会</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>奖励与荣誉</translation>
    </message>
    <message>
        <source>Keynote</source>
        <translation>主旨报告</translation>
    </message>
    <message>
        <source>Invited talk</source>
        <translation>特邀报告</translation>
    </message>
    <message>
        <source>Contributed talk</source>
        <translation>口头报告</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Conference or seminar</source>
        <translation>会议或讲座</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>报告人</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>学术报告</translation>
    </message>
    <message>
        <source>Talks</source>
        <translation>学术报告</translation>
    </message>
    <message>
        <source>Course code</source>
        <translation>课程代码</translation>
    </message>
    <message>
        <source>Instructor</source>
        <translation>主讲教师</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层次</translation>
    </message>
    <message>
        <source>Undergraduate</source>
        <translation>本科</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>学期</translation>
    </message>
    <message>
        <source>Fall 2023; Fall 2024</source>
        <translation>2023 Fall; 2024 Fall</translation>
    </message>
    <message>
        <source>Enrolment</source>
        <translation>选课人数</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>教学评分</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Teaching</source>
        <translation>教学经历</translation>
    </message>
    <message>
        <source>Main advisor</source>
        <translation>第一导师</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>课题</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>去向</translation>
    </message>
    <message>
        <source>Now a postdoc at Northfield Lab</source>
        <translation>现为北麓实验室博士后</translation>
    </message>
    <message>
        <source>Advisee</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Advising</source>
        <translation>指导学生</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>项目来源</translation>
    </message>
    <message>
        <source>Lab, company or course</source>
        <translation>实验室、公司或课程</translation>
    </message>
    <message>
        <source>Maintainer</source>
        <translation>维护者</translation>
    </message>
    <message>
        <source>A trial’s registry id</source>
        <translation>如临床试验注册号</translation>
    </message>
    <message>
        <source>Best Poster finalist</source>
        <translation>入围最佳墙报奖</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目经历</translation>
    </message>
    <message>
        <source>Inventors</source>
        <translation>发明人</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>专利局</translation>
    </message>
    <message>
        <source>European Patent Office</source>
        <translation>国家知识产权局</translation>
    </message>
    <message>
        <source>Granted</source>
        <translation>已授权</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>申请日期</translation>
    </message>
    <message>
        <source>Patent</source>
        <translation>专利</translation>
    </message>
    <message>
        <source>Patents</source>
        <translation>专利</translation>
    </message>
    <message>
        <source>Associate editor</source>
        <translation>副主编</translation>
    </message>
    <message>
        <source>Editorial</source>
        <translation>编辑工作</translation>
    </message>
    <message>
        <source>Committee</source>
        <translation>委员会</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>同行评审</translation>
    </message>
    <message>
        <source>Institutional</source>
        <translation>校内服务</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>领导职务</translation>
    </message>
    <message>
        <source>Outreach</source>
        <translation>科学普及</translation>
    </message>
    <message>
        <source>Volunteer</source>
        <translation>志愿服务</translation>
    </message>
    <message>
        <source>Editors you work with</source>
        <translation>共事的编辑</translation>
    </message>
    <message>
        <source>For the list of collaborators; never printed</source>
        <translation>用于合作者名单；不会出现在简历上</translation>
    </message>
    <message>
        <source>Service role</source>
        <translation>学术服务</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>学术服务</translation>
    </message>
    <message>
        <source>Fellow</source>
        <translation>会士</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>会员资格</translation>
    </message>
    <message>
        <source>Memberships</source>
        <translation>学会会员</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>执业资格</translation>
    </message>
    <message>
        <source>Board certification</source>
        <translation>专科认证</translation>
    </message>
    <message>
        <source>Issued by</source>
        <translation>颁发机构</translation>
    </message>
    <message>
        <source>Jurisdiction</source>
        <translation>适用地区</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>资格证书</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Programming</source>
        <translation>编程</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>精通</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>专业技能</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>流利</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言能力</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>副标题</translation>
    </message>
    <message>
        <source>Custom entry</source>
        <translation>自定义条目</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Professor</source>
        <translation>教授</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>推荐人</translation>
    </message>
    <message>
        <source>References</source>
        <translation>推荐人</translation>
    </message>
    <message>
        <source>Your name, as it should print</source>
        <translation>您在简历上使用的姓名</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>名前头衔</translation>
    </message>
    <message>
        <source>Prof. Dr.</source>
        <translation>Prof. Dr.</translation>
    </message>
    <message>
        <source>Post-nominals</source>
        <translation>名后头衔</translation>
    </message>
    <message>
        <source>PhD, FRS</source>
        <translation>博士、教授</translation>
    </message>
    <message>
        <source>Other names in print</source>
        <translation>其他署名</translation>
    </message>
    <message>
        <source>Ila Voss-Renn</source>
        <translation>Ruoting Lin</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>一句话介绍</translation>
    </message>
    <message>
        <source>PhD student in Geophysics</source>
        <translation>地球物理学博士研究生</translation>
    </message>
    <message>
        <source>Affiliations</source>
        <translation>所属单位</translation>
    </message>
    <message>
        <source>Department and university, one a line</source>
        <translation>院系和学校，每行一个</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>个人简介</translation>
    </message>
    <message>
        <source>A few sentences on your work</source>
        <translation>用几句话介绍您的工作</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>求职意向</translation>
    </message>
    <message>
        <source>Open to internships in summer 2027</source>
        <translation>寻求 2027 年暑期实习</translation>
    </message>
    <message>
        <source>Personal details</source>
        <translation>个人情况</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>基本信息</translation>
    </message>
    <message>
        <source>Other spellings</source>
        <translation>其他写法</translation>
    </message>
    <message>
        <source>Affiliation</source>
        <translation>所属单位</translation>
    </message>
    <message>
        <source>My student</source>
        <translation>我的学生</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>同行</translation>
    </message>
    <message>
        <source>this is not a text file: it has binary data at byte %1</source>
        <translation>这不是文本文件：第 %1 字节处有二进制数据</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑“%1”</translation>
    </message>
    <message>
        <source>Translate %1</source>
        <translation>翻译“%1”</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Entries</source>
        <translation>
            <numerusform>删除 %n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge Preprint</source>
        <translation>合并预印本</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n Entries</source>
        <translation>
            <numerusform>恢复 %n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Version</source>
        <translation>恢复版本</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n Entries as Peer Reviewed</source>
        <translation>
            <numerusform>将 %n 个条目标为经同行评审</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tag %n Entries</source>
        <translation>
            <numerusform>为 %n 个条目添加标签</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Kind to %1</source>
        <translation>将种类改为“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Entries</source>
        <translation>
            <numerusform>移动 %n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the academic year %1</source>
        <translation>识别为 %1 学年</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>识别为 %1</translation>
    </message>
    <message numerus="yes">
        <source>Read as %n names: %1</source>
        <translation>
            <numerusform>识别为 %n 个姓名：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待核对</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>新%1</translation>
    </message>
    <message>
        <source>Bring Back Dismissed</source>
        <translation>恢复已忽略项</translation>
    </message>
    <message>
        <source>Note Affiliation</source>
        <translation>填写所属单位</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>合并人员</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1或%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>空</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>custom entries</source>
        <translation>自定义条目</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>peer-reviewed %1</source>
        <translation>%1（经同行评审）</translation>
    </message>
    <message>
        <source>%1 of this year</source>
        <translation>今年的%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the last %n years</source>
        <translation>
            <numerusform>最近 %n 年的%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%2 年至 %3 年的%1</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%2 年以来的%1</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>截至 %2 年的%1</translation>
    </message>
    <message>
        <source>%1 where I am first author</source>
        <translation>%1，本人为第一作者</translation>
    </message>
    <message>
        <source>%1 where I am last author</source>
        <translation>%1，本人为末位作者</translation>
    </message>
    <message>
        <source>%1 where I am first or last author</source>
        <translation>%1，本人为第一或末位作者</translation>
    </message>
    <message>
        <source>%1 where I am the only author</source>
        <translation>%1，本人为唯一作者</translation>
    </message>
    <message>
        <source>%1: the newest %2</source>
        <translation>%1：最新的 %2 条</translation>
    </message>
    <message>
        <source>%1: the oldest %2</source>
        <translation>%1：最早的 %2 条</translation>
    </message>
    <message>
        <source>%1: the first %2</source>
        <translation>%1：前 %2 条</translation>
    </message>
    <message>
        <source>A heading, with no entries of its own</source>
        <translation>仅为标题，本身不含条目</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of the window’s language</comment>
        <translation>zh</translation>
    </message>
    <message>
        <source>%1 picked by hand</source>
        <translation>手动挑选的%1</translation>
    </message>
    <message>
        <source>without a status</source>
        <translation>未填写</translation>
    </message>
    <message>
        <source>%1 that are %2</source>
        <translation>%1，状态为%2</translation>
    </message>
    <message>
        <source>%1, in the category %2</source>
        <translation>%1，分类为%2</translation>
    </message>
    <message>
        <source>%1, tagged %2</source>
        <translation>%1，标签为%2</translation>
    </message>
    <message>
        <source>Not marked as peer reviewed</source>
        <translation>未标为经同行评审</translation>
    </message>
    <message>
        <source>Outside the section’s years</source>
        <translation>不在栏目的年份范围内</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>未勾选</translation>
    </message>
    <message>
        <source>Its section is hidden</source>
        <translation>所在栏目已隐藏</translation>
    </message>
    <message>
        <source>No section for it</source>
        <translation>没有对应的栏目</translation>
    </message>
    <message>
        <source>Not picked</source>
        <translation>未被挑选</translation>
    </message>
    <message>
        <source>Add Section</source>
        <translation>添加栏目</translation>
    </message>
    <message>
        <source>Add Subsection</source>
        <translation>添加子栏目</translation>
    </message>
    <message>
        <source>Add Heading</source>
        <translation>添加标题</translation>
    </message>
    <message>
        <source>Move Section</source>
        <translation>移动栏目</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>移除栏目</translation>
    </message>
    <message>
        <source>Rename Section</source>
        <translation>重命名栏目</translation>
    </message>
    <message>
        <source>Hide Section</source>
        <translation>隐藏栏目</translation>
    </message>
    <message>
        <source>Show Section</source>
        <translation>显示栏目</translation>
    </message>
    <message numerus="yes">
        <source>Show %n Entries</source>
        <translation>
            <numerusform>显示 %n 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide %n Entries</source>
        <translation>
            <numerusform>隐藏 %n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Bullet</source>
        <translation>显示要点</translation>
    </message>
    <message>
        <source>Hide Bullet</source>
        <translation>隐藏要点</translation>
    </message>
    <message>
        <source>Keep Bullet to This CV</source>
        <translation>将要点限于本简历</translation>
    </message>
    <message>
        <source>Share Bullet</source>
        <translation>共用要点</translation>
    </message>
    <message>
        <source>Change Signature</source>
        <translation>更改签名</translation>
    </message>
    <message>
        <source>the record has neither a title nor a PMID, and is left out</source>
        <translation>此记录既无标题也无 PMID，已略过</translation>
    </message>
    <message>
        <source>the bibliography has no entries</source>
        <translation>文献文件中没有条目</translation>
    </message>
    <message>
        <source>the record has neither a title nor an author, and is left out</source>
        <translation>此记录既无标题也无作者，已略过</translation>
    </message>
    <message>
        <source>the entry “%1” refers to “%2”, which is not in the file</source>
        <translation>条目“%1”引用了“%2”，但文件中没有后者</translation>
    </message>
    <message>
        <source>the entries “%1” and “%2” refer to each other, in a cycle</source>
        <translation>条目“%1”与“%2”循环引用</translation>
    </message>
    <message>
        <source>the cross-references expand too far: the limit is %1 MiB for a file</source>
        <translation>交叉引用展开后过大：每个文件的上限为 %1 MiB</translation>
    </message>
    <message>
        <source>this entry is left out: %1</source>
        <translation>已略过此条目：%1</translation>
    </message>
    <message>
        <source>its opening brace is missing</source>
        <translation>缺少左花括号</translation>
    </message>
    <message>
        <source>a closing brace is missing</source>
        <translation>缺少右花括号</translation>
    </message>
    <message>
        <source>a field such as “title = {…}” is expected on line %1</source>
        <translation>第 %1 行应为“title = {…}”这样的字段</translation>
    </message>
    <message>
        <source>the @strings expand too far: the limit is %1 MiB for a file</source>
        <translation>@string 展开后过大：每个文件的上限为 %1 MiB</translation>
    </message>
    <message>
        <source>no @string defines “%1”, so it is read as text</source>
        <translation>没有 @string 定义“%1”，已按文本读取</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing</source>
        <translation>缺少右引号</translation>
    </message>
    <message>
        <source>this is from Reactive Resume 3. Import it into a newer Reactive Resume, and export it from there</source>
        <translation>此文件来自 Reactive Resume 3。请先导入较新版本的 Reactive Resume，再从中导出</translation>
    </message>
    <message>
        <source>the key “cv” holds neither a name nor sections</source>
        <translation>键“cv”中既没有姓名，也没有栏目</translation>
    </message>
    <message>
        <source>the bundle’s profile.json is not a Cursus profile</source>
        <translation>档案包中的 profile.json 不是 Cursus 档案</translation>
    </message>
    <message>
        <source>this archive is not a Cursus bundle: it has no profile.json</source>
        <translation>此压缩包不是 Cursus 档案包：其中没有 profile.json</translation>
    </message>
    <message>
        <source>JSON Resume has no list for these, so other tools will ignore them: %1</source>
        <translation>JSON Resume 没有与以下内容对应的列表，其他工具会将其忽略：%1</translation>
    </message>
    <message>
        <source>JSON Resume cannot hold these in full, so they are under extra keys that other tools ignore: %1</source>
        <translation>JSON Resume 无法完整保存以下内容，已存入其他工具会忽略的附加键中：%1</translation>
    </message>
    <message>
        <source>JSON Resume has no bold, italics, links in text or nested bullets; the text is written plain</source>
        <translation>JSON Resume 不支持粗体、斜体、文内链接和子要点；已写为纯文本</translation>
    </message>
    <message>
        <source>JSON Resume has no place for a section’s introduction, so it is left out</source>
        <translation>JSON Resume 无法保存栏目引言，已略去</translation>
    </message>
    <message>
        <source>this LinkedIn export holds nothing to import</source>
        <translation>此 LinkedIn 导出文件中没有可导入的内容</translation>
    </message>
    <message>
        <source>the folder has too many files: the limit is %1</source>
        <translation>文件夹中的文件过多：上限为 %1 个</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>the folder holds too much: the limit is %1 MiB</source>
        <translation>文件夹内容过大：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>this ORCID record holds nothing to import</source>
        <translation>此 ORCID 记录中没有可导入的内容</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>名</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>姓</translation>
    </message>
    <message>
        <source>Own field</source>
        <translation>自定义字段</translation>
    </message>
    <message>
        <source>Keep, but do not print</source>
        <translation>保留但不显示</translation>
    </message>
    <message>
        <source>“%1” is not a date, so it is kept as text</source>
        <translation>“%1”不是日期，已保留为文本</translation>
    </message>
    <message>
        <source>this row has more cells than the header, so some may be in the wrong column</source>
        <translation>此行的单元格多于表头，部分内容可能错位</translation>
    </message>
    <message>
        <source>this row is a total, and is left out: %1</source>
        <translation>此行是合计，已略过：%1</translation>
    </message>
    <message>
        <source>the spreadsheet has no rows under its header</source>
        <translation>电子表格的表头下没有数据行</translation>
    </message>
    <message>
        <source>the table has too many columns: the limit is %1</source>
        <translation>表格的列过多：上限为 %1 列</translation>
    </message>
    <message>
        <source>the document has no text</source>
        <translation>文档中没有文本</translation>
    </message>
    <message>
        <source>the entities expand to too much: the limit is %1 MiB</source>
        <translation>实体展开后过大：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>这不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>the aliases expand to too much: the limit is %1 MiB</source>
        <translation>别名展开后过大：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>这不是有效的 YAML：%1</translation>
    </message>
    <message>
        <source>the archive is damaged or truncated</source>
        <translation>压缩包已损坏或不完整</translation>
    </message>
    <message>
        <source>the archive holds a link or a path that leads out of it</source>
        <translation>压缩包中含有链接或指向包外的路径</translation>
    </message>
    <message>
        <source>the archive unpacks to too much: the limit is %1 MiB</source>
        <translation>压缩包解压后过大：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>the archive lacks this file</source>
        <translation>压缩包中缺少此文件</translation>
    </message>
    <message>
        <source>Split Entry</source>
        <translation>拆分条目</translation>
    </message>
    <message>
        <source>Join Entries</source>
        <translation>合并条目</translation>
    </message>
    <message>
        <source>&amp;Reports</source>
        <translation>报告(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Activity Between Two Dates…</source>
        <translation>指定时段的工作报告(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Collaborators for NSF…</source>
        <translation>NSF 合作者名单(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Biosketch Worksheet for NSF and NIH…</source>
        <translation>NSF 和 NIH 的 Biosketch 底稿(&amp;B)…</translation>
    </message>
    <message>
        <source>About Cursus</source>
        <translation>关于 Cursus</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>The newest good backup is from %1.</source>
        <translation>最近的可用备份创建于 %1。</translation>
    </message>
    <message>
        <source>There is no good backup of it.</source>
        <translation>没有可用的备份。</translation>
    </message>
    <message>
        <source>The library could not be replaced.</source>
        <translation>无法替换资料库。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Cursus library.</source>
        <translation>%1 已损坏，或不是 Cursus 资料库。</translation>
    </message>
    <message>
        <source>&amp;Restore the Backup</source>
        <translation>恢复备份(&amp;R)</translation>
    </message>
    <message>
        <source>Start an &amp;Empty Library</source>
        <translation>新建空白资料库(&amp;E)</translation>
    </message>
    <message>
        <source>The library could not be opened, and is left as it is.</source>
        <translation>无法打开资料库，未对其作任何更改。</translation>
    </message>
    <message>
        <source>the picture is too large: the limit is %1 megapixels</source>
        <translation>图片过大：上限为 %1 兆像素</translation>
    </message>
    <message>
        <source>the picture is damaged, or in a format that Cursus cannot read</source>
        <translation>图片已损坏，或 Cursus 无法读取其格式</translation>
    </message>
    <message>
        <source>the theme’s value must be from %1 to %2</source>
        <translation>主题中的此值必须介于 %1 与 %2 之间</translation>
    </message>
    <message>
        <source>there is no theme “%1”; the themes are: %2</source>
        <translation>没有主题“%1”；可用的主题有：%2</translation>
    </message>
    <message>
        <source>no installed font has these characters, so they print as boxes: %1</source>
        <translation>已安装的字体均不含以下字符，它们将显示为方框：%1</translation>
    </message>
    <message>
        <source>the answer holds no bibliographic record</source>
        <translation>返回的内容不含文献记录</translation>
    </message>
    <message>
        <source>there is no display for the window; “cursus --help” lists the commands that need none</source>
        <translation>没有图形界面，无法打开窗口；“cursus --help”可列出无需图形界面的命令</translation>
    </message>
    <message>
        <source>the PDF could not be finished: %1</source>
        <translation>无法完成 PDF：%1</translation>
    </message>
    <message>
        <source>the CV has none of the pages that were chosen</source>
        <translation>所选页码均不在简历的页数范围内</translation>
    </message>
    <message>
        <source>the printer did not accept the job</source>
        <translation>打印机未接受打印任务</translation>
    </message>
    <message>
        <source>the printer stopped during the job</source>
        <translation>打印机在打印过程中停止</translation>
    </message>
    <message>
        <source>the backup cannot be written</source>
        <translation>无法写入备份</translation>
    </message>
    <message>
        <source>the damaged library cannot be moved aside</source>
        <translation>无法移走已损坏的资料库</translation>
    </message>
    <message>
        <source>the backup cannot be copied</source>
        <translation>无法复制备份</translation>
    </message>
    <message>
        <source>the library is damaged</source>
        <translation>资料库已损坏</translation>
    </message>
    <message>
        <source>this file is not a Cursus library, or it is damaged</source>
        <translation>此文件不是 Cursus 资料库，或已损坏</translation>
    </message>
    <message>
        <source>the library is read-only, or has been moved</source>
        <translation>资料库为只读，或已被移动</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>the library or its folder cannot be opened</source>
        <translation>无法打开资料库或其所在文件夹</translation>
    </message>
    <message>
        <source>this is a folder, not a library file</source>
        <translation>这是文件夹，不是资料库文件</translation>
    </message>
    <message>
        <source>the library or its folder is gone</source>
        <translation>资料库或其所在文件夹已不存在</translation>
    </message>
    <message>
        <source>the library’s folder cannot be created</source>
        <translation>无法创建资料库的文件夹</translation>
    </message>
    <message>
        <source>My CV</source>
        <translation>我的简历</translation>
    </message>
    <message>
        <source>this is another program’s database, not a Cursus library</source>
        <translation>这是其他程序的数据库，不是 Cursus 资料库</translation>
    </message>
    <message>
        <source>the library is in format version %1, and this Cursus reads up to version %2; open it with a newer Cursus</source>
        <translation>资料库的格式版本为 %1，而当前 Cursus 最高只支持版本 %2；请用较新的 Cursus 打开</translation>
    </message>
    <message>
        <source>the profile is no longer in the library</source>
        <translation>此档案已不在资料库中</translation>
    </message>
    <message>
        <source>No installed font has these characters, so they print as boxes: %1</source>
        <translation>已安装的字体均不含以下字符，它们将显示为方框：%1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation>文件过大：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是文件夹</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>其所在文件夹不存在</translation>
    </message>
    <message>
        <source>this CV has no publications</source>
        <translation>本简历中没有论著</translation>
    </message>
    <message>
        <source>Cursus JSON</source>
        <translation>Cursus JSON</translation>
    </message>
    <message>
        <source>Cursus bundle</source>
        <translation>Cursus 档案包</translation>
    </message>
    <message>
        <source>LinkedIn export</source>
        <translation>LinkedIn 导出文件</translation>
    </message>
    <message>
        <source>JSON Resume</source>
        <translation>JSON Resume</translation>
    </message>
    <message>
        <source>a spreadsheet as CSV</source>
        <translation>CSV 电子表格</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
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
        <translation>Cursus JSON（整个档案）</translation>
    </message>
    <message>
        <source>Cursus bundle (whole profile)</source>
        <translation>Cursus 档案包（整个档案）</translation>
    </message>
    <message>
        <source>BibTeX (publications)</source>
        <translation>BibTeX（论著）</translation>
    </message>
    <message>
        <source>CSL-JSON (publications)</source>
        <translation>CSL-JSON（论著）</translation>
    </message>
    <message>
        <source>“%1” has too many authors: the limit is %2</source>
        <translation>“%1”的作者过多：上限为 %2 人</translation>
    </message>
    <message>
        <source>this is not a Cursus theme</source>
        <translation>这不是 Cursus 主题</translation>
    </message>
    <message>
        <source>the theme is from a newer Cursus</source>
        <translation>此主题来自较新版本的 Cursus</translation>
    </message>
    <message>
        <source>Academic CV</source>
        <translation>学术简历</translation>
    </message>
    <message>
        <source>The whole career, with publications by type and the totals of grants.</source>
        <translation>完整的学术经历，论著按类型分组，并列出项目经费总额。</translation>
    </message>
    <message>
        <source>Short CV</source>
        <translation>简版简历</translation>
    </message>
    <message>
        <source>Two pages for a grant: posts, degrees and up to ten publications.</source>
        <translation>两页，用于申请项目：任职、学位及至多十篇论著。</translation>
    </message>
    <message>
        <source>Résumé</source>
        <translation>求职简历</translation>
    </message>
    <message>
        <source>One page for industry, with experience and skills first.</source>
        <translation>一页，用于企业求职，工作经历和技能在前。</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>个人主页</translation>
    </message>
    <message>
        <source>A web page with news and projects, without phone and address.</source>
        <translation>含动态和项目的网页，不含电话和地址。</translation>
    </message>
    <message>
        <source>Promotion dossier</source>
        <translation>职称评审材料</translation>
    </message>
    <message>
        <source>Research, teaching and service under numbered headings.</source>
        <translation>科研、教学和学术服务，分列于带编号的标题下。</translation>
    </message>
    <message>
        <source>Publication list</source>
        <translation>论著目录</translation>
    </message>
    <message>
        <source>Every publication, by type and numbered.</source>
        <translation>全部论著，按类型分组并编号。</translation>
    </message>
    <message>
        <source>Cursus reads: %1</source>
        <translation>Cursus 可读取：%1</translation>
    </message>
    <message>
        <source>this is a picture</source>
        <translation>这是图片</translation>
    </message>
    <message>
        <source>this is Rich Text. Save it as .docx</source>
        <translation>这是 RTF 文件。请另存为 .docx</translation>
    </message>
    <message>
        <source>this is a database; a Cursus library opens with --library</source>
        <translation>这是数据库；Cursus 资料库请用 --library 打开</translation>
    </message>
    <message>
        <source>Export it again as BibTeX or RIS</source>
        <translation>请重新导出为 BibTeX 或 RIS</translation>
    </message>
    <message>
        <source>this is Web of Science’s tagged text, not RIS. %1</source>
        <translation>这是 Web of Science 的标记文本，不是 RIS。%1</translation>
    </message>
    <message>
        <source>this is EndNote’s tagged text. %1</source>
        <translation>这是 EndNote 的标记文本。%1</translation>
    </message>
    <message>
        <source>this is RefWorks’ tagged text. %1</source>
        <translation>这是 RefWorks 的标记文本。%1</translation>
    </message>
    <message>
        <source>this is PubMed’s XML. Save the records in the format “PubMed” instead</source>
        <translation>这是 PubMed 的 XML。请改用“PubMed”格式保存记录</translation>
    </message>
    <message>
        <source>this is a reference manager’s XML. %1</source>
        <translation>这是文献管理软件的 XML。%1</translation>
    </message>
    <message>
        <source>this is a citation style. Add it under Design, or name it with --style</source>
        <translation>这是引文样式。请在“设计”中添加，或用 --style 指定</translation>
    </message>
    <message>
        <source>this is a bibliography that LaTeX has formatted. Import its .bib file instead</source>
        <translation>这是经 LaTeX 排版的参考文献表。请改为导入其 .bib 文件</translation>
    </message>
    <message>
        <source>this XML is neither from ORCID nor a web page</source>
        <translation>此 XML 既非来自 ORCID，也不是网页</translation>
    </message>
    <message>
        <source>this is a JSON Schema, which describes a format and holds no data</source>
        <translation>这是 JSON Schema，只描述格式，不含数据</translation>
    </message>
    <message>
        <source>this JSON is not a profile in a format that Cursus knows</source>
        <translation>此 JSON 不是 Cursus 能识别的档案格式</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>名称</translation>
    </message>
    <message>
        <source>Granted</source>
        <comment>on this date</comment>
        <translation>授权日期</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of ability</comment>
        <translation>水平</translation>
    </message>
    <message>
        <source>Separate People</source>
        <translation>拆分人员</translation>
    </message>
    <message>
        <source>Cursus %1
One private record of your career, and every CV from it.

Your library is %2

Cursus is under the MIT licence. It uses Qt and KArchive under the GNU LGPL, and citation styles from the CSL project, https://citationstyles.org. The details have the licences.</source>
        <translation>Cursus %1
一份私人学术档案，生成您的每一份简历。

您的资料库位于 %2

Cursus 采用 MIT 许可证，使用了 GNU LGPL 许可的 Qt 和 KArchive，以及 CSL 项目（https://citationstyles.org）的引文样式。各许可证见详细信息。</translation>
    </message>
    <message>
        <source>this format holds the whole profile, with hidden entries and private notes; for one CV, use --format jsonresume</source>
        <translation>此格式包含整个档案，含隐藏的条目和私人备注；如只需一份简历，请使用 --format jsonresume</translation>
    </message>
    <message>
        <source>Its import was a guess. Look it over, then untick “Needs review”.</source>
        <translation>此条目的导入结果不确定。请核对后取消勾选“待核对”。</translation>
    </message>
    <message>
        <source>It has no authors.</source>
        <translation>没有作者。</translation>
    </message>
    <message>
        <source>Your name is missing.</source>
        <translation>缺少您的姓名。</translation>
    </message>
    <message>
        <source>a biosketch covers the whole career, whatever --from and --to say</source>
        <translation>Biosketch 涵盖全部经历，不受 --from 和 --to 影响</translation>
    </message>
    <message>
        <source>this is written as CSV; name it .csv for a spreadsheet program to open it</source>
        <translation>此文件以 CSV 格式写入；请使用 .csv 扩展名，以便电子表格程序打开</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>the CV that has every entry</comment>
        <translation>完整版</translation>
    </message>
    <message>
        <source>Some words may be in the wrong field.</source>
        <translation>部分文字可能填错了字段。</translation>
    </message>
    <message>
        <source>The import did not find: %1</source>
        <translation>导入时未找到：%1</translation>
    </message>
    <message>
        <source>Change Language</source>
        <translation>更改语言</translation>
    </message>
    <message>
        <source>Discard the import and your corrections?</source>
        <translation>要放弃此次导入和您的更正吗？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Principal investigators</source>
        <translation>项目负责人</translation>
    </message>
    <message>
        <source>The section leaves out “%1”</source>
        <translation>此栏目不收录“%1”</translation>
    </message>
    <message>
        <source>Pick Entries</source>
        <translation>挑选条目</translation>
    </message>
    <message>
        <source>Forthcoming</source>
        <translation>即将出版</translation>
    </message>
    <message>
        <source>today’s backup was not made: %1</source>
        <translation>今天的备份未能创建：%1</translation>
    </message>
    <message>
        <source>“%1” could mean JSON Resume or a backup with your private notes. Add “--format jsonresume” for the first, or “--format json” for the second</source>
        <translation>“%1”既可能指 JSON Resume，也可能指包含私人备注的备份。前者请加“--format jsonresume”，后者请加“--format json”</translation>
    </message>
    <message>
        <source>; the header is changed</source>
        <translation>；基本信息已更改</translation>
    </message>
    <message>
        <source>“%2” was edited after this file was written; “%1” stays “%3”, in conflict with the file’s “%4”</source>
        <translation>“%2”在此文件写出之后被编辑过；“%1”保持为“%3”，与文件中的“%4”冲突</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n posts. This seems to be the main one; the window lets you choose another.</source>
        <translation>
            <numerusform>您现有 %n 个职位。这一个似乎是主要职位；可在窗口中另行选择。</numerusform>
        </translation>
    </message>
    <message>
        <source>Listed although Full hides it, because funders ask for every current post: %1.</source>
        <translation>虽然 Full 隐藏了此职位，但资助方要求列出所有现任职位，因此仍予列出：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier or undated posts that Full hides are not listed.</source>
        <translation>
            <numerusform>Full 隐藏的 %n 个以往或无日期的职位未列出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n degrees that Full hides are not listed.</source>
        <translation>
            <numerusform>Full 隐藏的 %n 个学位未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>The record does not say that this was a doctorate</source>
        <translation>记录中未说明这是博士学位</translation>
    </message>
    <message>
        <source>The translation is stale: its original has changed since.</source>
        <translation>译文已过时：原文此后有过修改。</translation>
    </message>
    <message>
        <source>The CV “%1” is added.</source>
        <translation>将添加简历“%1”。</translation>
    </message>
    <message>
        <source>The CV “%1” takes changes from the other computer.</source>
        <translation>简历“%1”将采用另一台电脑上的修改。</translation>
    </message>
    <message>
        <source>The CV “%1” was deleted on the other computer.</source>
        <translation>简历“%1”已在另一台电脑上删除。</translation>
    </message>
    <message>
        <source>Any CV</source>
        <translation>任何简历</translation>
    </message>
    <message numerus="yes">
        <source>Only %n CVs</source>
        <translation>
            <numerusform>仅 %n 份简历</numerusform>
        </translation>
    </message>
    <message>
        <source>Shown on</source>
        <translation>显示于</translation>
    </message>
    <message>
        <source>merged two records of “%1”</source>
        <translation>已合并“%1”的两条记录</translation>
    </message>
    <message>
        <source>merged “%1” into “%2”</source>
        <translation>已将“%1”并入“%2”</translation>
    </message>
    <message>
        <source>%1 changes from “%2” to “%3”</source>
        <translation>%1由“%2”改为“%3”</translation>
    </message>
    <message>
        <source>added: %1</source>
        <translation>已补充：%1</translation>
    </message>
    <message>
        <source>%1 stays “%2”, where the other record has “%3”</source>
        <translation>%1保持为“%2”，另一条记录中为“%3”</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>落款</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>纸张大小</translation>
    </message>
    <message>
        <source>Citation style</source>
        <translation>引文样式</translation>
    </message>
    <message>
        <source>Authors shown</source>
        <translation>显示的作者</translation>
    </message>
    <message>
        <source>Page limit</source>
        <translation>页数上限</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>引言</translation>
    </message>
    <message>
        <source>Text when empty</source>
        <translation>为空时的文字</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Order of entries</source>
        <translation>条目顺序</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>版式</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Order of sections</source>
        <translation>栏目顺序</translation>
    </message>
    <message>
        <source>Section above</source>
        <translation>上级栏目</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>this computer’s</source>
        <translation>本机的</translation>
    </message>
    <message>
        <source>the other computer’s</source>
        <translation>另一台电脑的</translation>
    </message>
    <message>
        <source>The CV “%1” keeps its own settings, and also hides what the file hides.</source>
        <translation>简历“%1”保留自己的设置，并同时隐藏文件所隐藏的内容。</translation>
    </message>
    <message>
        <source>the profile would be too large: the limit is %1 MiB</source>
        <translation>档案将会过大：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>Written for another CV</source>
        <translation>为另一份简历所写</translation>
    </message>
    <message>
        <source>these keys are not part of JSON Resume, so they are kept and not printed: %1</source>
        <translation>这些键不属于 JSON Resume，因此予以保留但不打印：%1</translation>
    </message>
    <message>
        <source>%1 is missing or empty.</source>
        <translation>%1 不存在或为空。</translation>
    </message>
    <message>
        <source>the library is missing or empty, and its backups are damaged. Open the window to start an empty one</source>
        <translation>资料库不存在或为空，且其备份已损坏。请打开窗口以新建空资料库</translation>
    </message>
    <message>
        <source>the library is missing or empty, but it has a backup from %1. Open the window to restore that, or copy %2 into its place</source>
        <translation>资料库不存在或为空，但有一份 %1 的备份。请打开窗口进行恢复，或将 %2 复制到原位置</translation>
    </message>
    <message>
        <source>The encoding of the text files that are not in UTF-8.</source>
        <translation>非 UTF-8 文本文件的编码。</translation>
    </message>
    <message>
        <source>%1. If it is text in another encoding, name that, as in “--encoding windows-1252”</source>
        <translation>%1。如果是其他编码的文本，请指明编码，例如“--encoding GB18030”</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Above your name, such as Curriculum Vitae</source>
        <translation>位于姓名上方，如“个人简历”</translation>
    </message>
    <message>
        <source>In place of the usual headline</source>
        <translation>代替通用的一句话介绍</translation>
    </message>
    <message>
        <source>In place of the usual summary</source>
        <translation>代替通用的个人简介</translation>
    </message>
    <message>
        <source>Further contacts</source>
        <translation>其他联系方式</translation>
    </message>
    <message>
        <source>the archive is packed in an unusual way. Unpack it, and pack it again as a plain ZIP</source>
        <translation>压缩包的压缩方式不常见。请解压后重新打包为普通 ZIP</translation>
    </message>
    <message>
        <source>the document’s macros expand too far, or call each other without end</source>
        <translation>文档的宏展开后过大，或无限地相互调用</translation>
    </message>
    <message>
        <source>the macro “\%1” calls itself without end</source>
        <translation>宏“\%1”无限地调用自身</translation>
    </message>
    <message>
        <source>the PDF’s forms are nested too deeply: the limit is %1 levels</source>
        <translation>PDF 的表单对象嵌套过深：上限为 %1 层</translation>
    </message>
    <message>
        <source>the PDF has too many pages: the limit is %1</source>
        <translation>PDF 页数过多：上限为 %1</translation>
    </message>
    <message>
        <source>this PDF has no text, and is probably a scan. Import the file that it was made from, or run it through text recognition first</source>
        <translation>此 PDF 没有文字，可能是扫描件。请导入生成它的文件，或先进行文字识别</translation>
    </message>
    <message>
        <source>this PDF’s fonts do not say which letters they draw. Import the file that it was made from</source>
        <translation>此 PDF 的字体未说明所绘制的是哪些字符。请导入生成它的文件</translation>
    </message>
    <message>
        <source>the PDF is damaged or truncated</source>
        <translation>PDF 已损坏或不完整</translation>
    </message>
    <message>
        <source>this PDF is locked with a password. Save a copy without one, and import that</source>
        <translation>此 PDF 已用密码锁定。请另存一份无密码的副本后导入</translation>
    </message>
    <message>
        <source>the PDF’s pages and fonts unpack to too much: the limit is %1 MiB</source>
        <translation>PDF 的页面和字体解压后过大：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>Employment</source>
        <translation>任职</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>主办方</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>培训</translation>
    </message>
    <message>
        <source>Further Training</source>
        <translation>进修与培训</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>媒体</translation>
    </message>
    <message>
        <source>Newspaper, station or podcast</source>
        <translation>报纸、电台或播客</translation>
    </message>
    <message>
        <source>Media appearance</source>
        <translation>媒体报道</translation>
    </message>
    <message>
        <source>In the Media</source>
        <translation>媒体报道</translation>
    </message>
    <message>
        <source>a CV as Word, OpenDocument, HTML, Markdown or text</source>
        <translation>Word、OpenDocument、HTML、Markdown 或纯文本格式的简历</translation>
    </message>
    <message>
        <source>this is a folder, and holds no LaTeX document and no export from LinkedIn or ORCID</source>
        <translation>这是文件夹，其中没有 LaTeX 文档，也没有 LinkedIn 或 ORCID 的导出文件</translation>
    </message>
    <message>
        <source>Looks Right</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Take the Other Reading</source>
        <translation>采用另一种读法</translation>
    </message>
    <message>
        <source>Swap %1 and %2</source>
        <translation>互换%1与%2</translation>
    </message>
    <message>
        <source>Its source says that it was retracted. Say so in its note, or hide it.</source>
        <translation>其来源显示该文已被撤稿。请在备注中说明，或将其隐藏。</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed.</source>
        <translation>Cursus 不认识 %1，将按原样打印。</translation>
    </message>
    <message>
        <source>Cursus does not know %1, and prints it as typed</source>
        <translation>Cursus 不认识 %1，将按原样打印</translation>
    </message>
    <message>
        <source>this entry has a “\{” or a “\}” without its partner, which BibTeX would not read</source>
        <translation>此条目含有不成对的“\{”或“\}”，BibTeX 无法读取</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Last page</source>
        <translation>结束页</translation>
    </message>
    <message>
        <source>the sheet “%1” is left out, because it is not clear what its rows are</source>
        <translation>无法判断工作表“%1”各行的内容，因此未导入</translation>
    </message>
    <message>
        <source>the workbook’s cells hold too much: the limit is %1 MiB</source>
        <translation>工作簿单元格的内容过多：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>the workbook has too many sheets: the limit is %1</source>
        <translation>工作簿的工作表过多：上限为 %1</translation>
    </message>
    <message>
        <source>the workbook has nothing in its cells</source>
        <translation>工作簿的单元格中没有内容</translation>
    </message>
    <message>
        <source>a workbook from Excel or LibreOffice</source>
        <translation>Excel 或 LibreOffice 工作簿</translation>
    </message>
    <message>
        <source>Excel workbook (a sheet for each section)</source>
        <translation>Excel 工作簿（每个栏目一个工作表）</translation>
    </message>
    <message>
        <source>this is Excel’s binary workbook. Save it as .xlsx</source>
        <translation>这是 Excel 二进制工作簿。请另存为 .xlsx</translation>
    </message>
    <message>
        <source>this is a presentation, a drawing or an Apple file. Save it as .docx or .xlsx</source>
        <translation>这是演示文稿、绘图或 Apple 文件。请另存为 .docx 或 .xlsx</translation>
    </message>
    <message>
        <source>this archive is not a Cursus bundle, a Word file, a workbook, a LaTeX project, or an export from LinkedIn or ORCID</source>
        <translation>此压缩包不是 Cursus 档案包、Word 文件、工作簿、LaTeX 项目，也不是 LinkedIn 或 ORCID 的导出文件</translation>
    </message>
    <message>
        <source>this is an old Word or Excel file, or one with a password. Save it as .docx or .xlsx, without a password</source>
        <translation>这是旧版或设有密码的 Word 或 Excel 文件。请去掉密码并另存为 .docx 或 .xlsx</translation>
    </message>
    <message>
        <source>there are no entries to write, so the workbook is empty</source>
        <translation>没有可写入的条目，因此工作簿为空</translation>
    </message>
    <message>
        <source>the layout of “%1” names the field “%2”, which none of its entries has</source>
        <translation>“%1”的版式使用了字段“%2”，但其中没有条目含有该字段</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Text in %1 is not checked for spelling, because there is no dictionary for it. Put a Hunspell dictionary, such as %2.aff with %2.dic, into the folder %3.</source>
        <translation>没有%1的词典，因此不检查其拼写。请将 Hunspell 词典（例如 %2.aff 和 %2.dic）放入文件夹 %3。</translation>
    </message>
    <message>
        <source>“%1” may be a misspelling of “%2”.</source>
        <translation>“%1”可能是“%2”的拼写错误。</translation>
    </message>
    <message>
        <source>Look for typing errors too.</source>
        <translation>同时查找拼写错误。</translation>
    </message>
    <message>
        <source>Where it appeared</source>
        <translation>发表位置</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Links and your own fields</source>
        <translation>链接和自定义字段</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私密</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%2 中的%1：%3</translation>
    </message>
    <message>
        <source>Kept from the imported file, and not printed:</source>
        <translation>保留自导入的文件，不会打印：</translation>
    </message>
    <message>
        <source>Merge Entries</source>
        <translation>合并条目</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>所有条目</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>已加星标</translation>
    </message>
    <message>
        <source>Not on this CV</source>
        <translation>未列入本简历</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>缺少：%1</translation>
    </message>
    <message>
        <source>Add to My Words</source>
        <translation>添加到我的词表</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>使用“%1”</translation>
    </message>
    <message>
        <source>Correct “%1”</source>
        <translation>更正“%1”</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>重命名为“%1”</translation>
    </message>
    <message>
        <source>Mark as Reviewed</source>
        <translation>标记为已核对</translation>
    </message>
    <message>
        <source>Merge These…</source>
        <translation>合并这些条目…</translation>
    </message>
    <message>
        <source>Merge into the Published Version</source>
        <translation>合并到已发表的版本</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>我的词表</translation>
    </message>
    <message>
        <source>The spelling check accepts these</source>
        <translation>拼写检查会接受这些词</translation>
    </message>
    <message>
        <source>The text still names “%1”, from the letter that this application was copied from.</source>
        <translation>正文中仍提到“%1”，它来自本申请所复制的信函。</translation>
    </message>
    <message>
        <source>the library has kept no copy of the export: %1</source>
        <translation>资料库未保留此次导出的副本：%1</translation>
    </message>
    <message>
        <source>Write a document or a data file.</source>
        <translation>写出文档或数据文件。</translation>
    </message>
    <message>
        <source>The CV, letter, statement or packet; else Full.</source>
        <translation>简历、信函、陈述或申请材料；默认为 Full。</translation>
    </message>
    <message>
        <source>Export every document into the folder OUT.</source>
        <translation>将每份文档导出到文件夹 OUT。</translation>
    </message>
    <message>
        <source>the text cites %1, which is no longer in the profile</source>
        <translation>正文引用了 %1，但它已不在档案中</translation>
    </message>
    <message>
        <source>the picture of figure %1 is missing</source>
        <translation>图 %1 的图片缺失</translation>
    </message>
    <message>
        <source>“%1” takes %2 pages, and its limit is %3.</source>
        <translation>“%1”占 %2 页，上限为 %3 页。</translation>
    </message>
    <message>
        <source>“%1” has %2 words, and its limit is %3.</source>
        <translation>“%1”有 %2 字，上限为 %3 字。</translation>
    </message>
    <message>
        <source>“%1” has %2 characters, and its limit is %3.</source>
        <translation>“%1”有 %2 个字符，上限为 %3 个。</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>编辑正文</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Add Figure</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Attach PDF</source>
        <translation>附加 PDF</translation>
    </message>
    <message>
        <source>Duplicate Document</source>
        <translation>复制文档</translation>
    </message>
    <message>
        <source>Subject line</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图题</translation>
    </message>
    <message>
        <source>Add Document</source>
        <translation>添加文档</translation>
    </message>
    <message>
        <source>Rename Document</source>
        <translation>重命名文档</translation>
    </message>
    <message>
        <source>Delete Document</source>
        <translation>删除文档</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>说明</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is over its page limit by %n lines.</source>
        <translation>
            <numerusform>“%1”超出页数上限 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Even at its tightest, “%1” is over its page limit by %n lines.</source>
        <translation>
            <numerusform>即使排到最紧，“%1”仍超出页数上限 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>a document that is sent to somebody</comment>
        <translation>信函</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>组成部分</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>the PDF is locked; attach a copy without a password or restrictions</source>
        <translation>该 PDF 已锁定；请附加没有密码和限制的副本</translation>
    </message>
    <message>
        <source>Person-months by year</source>
        <translation>各年度人月数</translation>
    </message>
    <message>
        <source>Overall objectives</source>
        <translation>总体目标</translation>
    </message>
    <message>
        <source>Potential overlap</source>
        <translation>可能的重叠</translation>
    </message>
    <message>
        <source>the library no longer has this file</source>
        <translation>资料库中已没有此文件</translation>
    </message>
    <message>
        <source>The list has %1 items, and the funder allows %2.</source>
        <translation>列表有 %1 项，而资助方只允许 %2 项。</translation>
    </message>
    <message>
        <source>the packet has no parts yet</source>
        <translation>这份材料还没有任何部分</translation>
    </message>
    <message numerus="yes">
        <source>The %n pages of this PDF go here, as they are.</source>
        <translation>
            <numerusform>此 PDF 的 %n 页将原样放在这里。</numerusform>
        </translation>
    </message>
    <message>
        <source>a packet can be one PDF, or a folder with a file for each part</source>
        <translation>申请材料可以是一个 PDF，或一个每部分各为一个文件的文件夹</translation>
    </message>
    <message>
        <source>Cover letter</source>
        <translation>求职信</translation>
    </message>
    <message>
        <source>A letter under the letterhead of your CV.</source>
        <translation>使用简历页眉的信函。</translation>
    </message>
    <message>
        <source>Research statement</source>
        <translation>研究陈述</translation>
    </message>
    <message>
        <source>Text under headings, with figures and citations of your own work.</source>
        <translation>带标题的正文，可插入图片并引用自己的成果。</translation>
    </message>
    <message>
        <source>Teaching statement</source>
        <translation>教学陈述</translation>
    </message>
    <message>
        <source>Text under headings about how and what you teach.</source>
        <translation>带标题的正文，说明您的教学内容和方法。</translation>
    </message>
    <message>
        <source>Short biography</source>
        <translation>个人简介</translation>
    </message>
    <message>
        <source>One paragraph, with a first draft from your record.</source>
        <translation>一段文字，初稿根据您的记录生成。</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>申请材料</translation>
    </message>
    <message>
        <source>A packet of letter, CV, statements and attached PDFs, as one PDF or as a folder.</source>
        <translation>由信函、简历、陈述和附加 PDF 组成的材料，可导出为一个 PDF 或文件夹。</translation>
    </message>
    <message>
        <source>NSF Synergistic Activities</source>
        <translation>NSF Synergistic Activities</translation>
    </message>
    <message>
        <source>One page with up to five examples.</source>
        <translation>一页，最多五个例子。</translation>
    </message>
    <message>
        <source>ERC CV and track record</source>
        <translation>ERC 简历与业绩</translation>
    </message>
    <message>
        <source>DFG CV</source>
        <translation>DFG 简历</translation>
    </message>
    <message>
        <source>A Word draft of four pages, to copy into the DFG’s own form 53.200.</source>
        <translation>四页的 Word 草稿，供复制到 DFG 的 53.200 表格中。</translation>
    </message>
    <message>
        <source>UKRI résumé</source>
        <translation>UKRI 履历</translation>
    </message>
    <message>
        <source>A Word draft of the four modules, each with a count of its words.</source>
        <translation>四个模块的 Word 草稿，各自统计字数。</translation>
    </message>
    <message>
        <source>the filled-in template is written as xlsx only</source>
        <translation>填好的模板只能输出为 xlsx</translation>
    </message>
    <message>
        <source>--template and --affiliations are only for the collaborators</source>
        <translation>--template 和 --affiliations 仅用于合作者名单</translation>
    </message>
    <message>
        <source>the collaborators are written as csv, or with --template into NSF’s workbook</source>
        <translation>合作者名单输出为 csv，或用 --template 写入 NSF 的工作簿</translation>
    </message>
    <message>
        <source>say which report: collaborators, biosketch, support or activity</source>
        <translation>请指定报告：collaborators、biosketch、support 或 activity</translation>
    </message>
    <message numerus="yes">
        <source>%n affiliations are taken from this file</source>
        <translation>
            <numerusform>从此文件取用了 %n 个所属单位</numerusform>
        </translation>
    </message>
    <message>
        <source>support is listed as of today, whatever --from and --to say</source>
        <translation>资助情况以今天为准，不受 --from 和 --to 影响</translation>
    </message>
    <message>
        <source>Write NSF’s collaborators, a worksheet for SciENcv or an activity report.</source>
        <translation>生成 NSF 合作者名单、SciENcv 底稿或工作报告。</translation>
    </message>
    <message>
        <source>One of “list formats”, or csv for collaborators; else by OUT’s extension.</source>
        <translation>“list formats”中的一种，collaborators 则为 csv；默认按 OUT 的扩展名。</translation>
    </message>
    <message>
        <source>The first day; else a year before the last, or 48 months for collaborators.</source>
        <translation>起始日；默认为截止日前一年，collaborators 则为 48 个月。</translation>
    </message>
    <message>
        <source>Your copy of NSF’s .xlsx template, to fill in with the collaborators.</source>
        <translation>您的 NSF .xlsx 模板副本，用于填入合作者。</translation>
    </message>
    <message>
        <source>An earlier table from which to take the collaborators’ affiliations.</source>
        <translation>以前的表格，从中取用合作者的所属单位。</translation>
    </message>
    <message>
        <source>table 1 names “%1”. If this is somebody else’s copy, start from a blank template</source>
        <translation>表 1 中的姓名是“%1”。如果这是他人的副本，请改用空白模板</translation>
    </message>
    <message>
        <source>check “%1” in table %2: %3</source>
        <translation>请核对表 %2 中的“%1”：%3</translation>
    </message>
    <message>
        <source>the affiliation of “%1” is now “%2”, and was “%3”</source>
        <translation>“%1”的所属单位现为“%2”，原为“%3”</translation>
    </message>
    <message>
        <source>table 5 lacks the name of the editor of “%1”</source>
        <translation>表 5 缺少“%1”的编辑姓名</translation>
    </message>
    <message numerus="yes">
        <source>%n people in tables 3 to 5 lack an affiliation</source>
        <translation>
            <numerusform>表 3 至表 5 中有 %n 人缺少所属单位</numerusform>
        </translation>
    </message>
    <message>
        <source>table 2 is empty. Only you can list your personal, family and business relationships there</source>
        <translation>表 2 为空。其中的私人、家庭及商业关系只能由您本人填写</translation>
    </message>
    <message>
        <source>“%1” was not funded, so its investigators are not listed for it: %2</source>
        <translation>“%1”未获资助，因此其参与者不会因该申请而列出：%2</translation>
    </message>
    <message>
        <source>“%1” is not a year and a number of months, and is not counted.</source>
        <translation>“%1”不是年份加月数，未计入。</translation>
    </message>
    <message>
        <source>There is no figure for %1.</source>
        <translation>缺少 %1 年的数据。</translation>
    </message>
    <message>
        <source>%1 is outside the grant’s dates.</source>
        <translation>%1 年不在项目起止时间内。</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>缺少此项。</translation>
    </message>
    <message>
        <source>The place of performance is that of your main post. Add any other support in SciENcv, such as in-kind contributions and consulting.</source>
        <translation>实施地点取自您的主要职位。实物资助、咨询等其他支持请在 SciENcv 中补充。</translation>
    </message>
    <message numerus="yes">
        <source>%n grants are left out, because they have ended or were not funded.</source>
        <translation>
            <numerusform>有 %n 个项目已结束或未获资助，未予列出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The person-months of %n grants are missing or in doubt.</source>
        <translation>
            <numerusform>有 %n 个项目的人月数缺失或存疑。</numerusform>
        </translation>
    </message>
    <message>
        <source>Current support alone is more than %1 months.</source>
        <translation>仅在研项目就已超过 %1 个月。</translation>
    </message>
    <message>
        <source>This is more than %1 months if all proposals are funded. Say under overlap what you would reduce.</source>
        <translation>若所有申请均获资助，将超过 %1 个月。请在重叠说明中写明您将削减哪些投入。</translation>
    </message>
    <message>
        <source>Listed although Full hides it, because funders ask for all support.</source>
        <translation>虽然 Full 隐藏了此项目，但资助方要求列出全部资助，因此仍予列出。</translation>
    </message>
    <message>
        <source>The form knows only current and pending support.</source>
        <translation>该表只区分在研和申请中两种状态。</translation>
    </message>
    <message>
        <source>The grant is marked as active, but its dates have passed.</source>
        <translation>该项目标记为在研，但其起止时间已过。</translation>
    </message>
    <message>
        <source>The month is missing.</source>
        <translation>缺少月份。</translation>
    </message>
    <message>
        <source>The form takes a number in %1.</source>
        <translation>该表要求填写以 %1 计的数字。</translation>
    </message>
    <message>
        <source>The form takes %1 characters, and this has %2.</source>
        <translation>该表限 %1 个字符，此处有 %2 个。</translation>
    </message>
    <message>
        <source>Current and pending support (private)</source>
        <translation>在研及申请中项目（私密）</translation>
    </message>
    <message>
        <source>this is not NSF’s template for Collaborators and Other Affiliations: %1</source>
        <translation>这不是 NSF 的“Collaborators and Other Affiliations”模板：%1</translation>
    </message>
    <message>
        <source>it is not an .xlsx workbook</source>
        <translation>它不是 .xlsx 工作簿</translation>
    </message>
    <message>
        <source>it has no table %1</source>
        <translation>其中没有表 %1</translation>
    </message>
    <message>
        <source>this is not a plain Excel workbook. Save it as .xlsx</source>
        <translation>这不是普通的 Excel 工作簿。请另存为 .xlsx</translation>
    </message>
    <message>
        <source>Current and &amp;Pending Support Worksheet…</source>
        <translation>在研及申请中项目底稿(&amp;P)…</translation>
    </message>
    <message>
        <source>This worksheet is for copying into SciENcv. NSF and NIH accept only the PDF that SciENcv itself makes. Do not submit this file.</source>
        <translation>此工作表仅供复制到 SciENcv。NSF 和 NIH 只接受由 SciENcv 生成的 PDF，请勿提交此文件。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>not in your record</source>
        <translation>档案中未填写</translation>
    </message>
    <message>
        <source>What the project sets out to do</source>
        <translation>项目要达成的目标</translation>
    </message>
    <message>
        <source>In scope, budget or time; or “None”</source>
        <translation>内容、经费或时间上的重叠；或填“None”</translation>
    </message>
    <message numerus="yes">
        <source>%n fields are missing or in doubt, as the worksheet says in brackets</source>
        <translation>
            <numerusform>有 %n 个字段缺失或存疑，详见底稿方括号中的说明</numerusform>
        </translation>
    </message>
    <message>
        <source>--web-design takes plain, column or bar, not “%1”</source>
        <translation>--web-design 只接受 plain、column 或 bar，而不是“%1”</translation>
    </message>
    <message>
        <source>Tighten a CV to fit; exit 3 if it does not.</source>
        <translation>收紧简历以符合页数；若仍超出，则以代码 3 退出。</translation>
    </message>
    <message>
        <source>The design of a web page.</source>
        <translation>网页的设计。</translation>
    </message>
    <message>
        <source>The CV that a web page’s folder offers as a PDF.</source>
        <translation>网页文件夹以 PDF 形式提供的简历。</translation>
    </message>
    <message>
        <source>The font of a Word file.</source>
        <translation>Word 文件的字体。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>图片内容</translation>
    </message>
    <message>
        <source>For readers who cannot see it</source>
        <translation>供无法看到图片的读者使用</translation>
    </message>
    <message>
        <source>a LaTeX file holds no pictures; put yours beside it as figure1.png, figure2.png and so on</source>
        <translation>LaTeX 文件不含图片；请将图片命名为 figure1.png、figure2.png 等并放在同一文件夹中</translation>
    </message>
    <message>
        <source>Cursus did not write this file, and will not replace it; move it away, or choose another folder</source>
        <translation>此文件不是 Cursus 写入的，不会被替换；请将其移走或另选文件夹</translation>
    </message>
    <message>
        <source>Write OUT again at each “cursus refresh”.</source>
        <translation>每次运行“cursus refresh”时重新写入 OUT。</translation>
    </message>
    <message>
        <source>give your name or a valid ORCID iD with --author</source>
        <translation>请用 --author 给出您的姓名或有效的 ORCID iD</translation>
    </message>
    <message numerus="yes">
        <source>%n works</source>
        <translation>
            <numerusform>%n 项作品</numerusform>
        </translation>
    </message>
    <message>
        <source>OpenAlex knows no author named “%1”</source>
        <translation>OpenAlex 中没有名为“%1”的作者</translation>
    </message>
    <message>
        <source>no work that was found has the id %1</source>
        <translation>找到的作品中没有标识为 %1 的</translation>
    </message>
    <message>
        <source>name a profile with --profile, and no files</source>
        <translation>请用 --profile 指定档案，不要指定文件</translation>
    </message>
    <message>
        <source>Ask OpenAlex for your papers, and print what is new.</source>
        <translation>向 OpenAlex 查询您的论文，并输出新内容。</translation>
    </message>
    <message>
        <source>The profile whose owner’s papers to find.</source>
        <translation>要为其查找论文的档案。</translation>
    </message>
    <message>
        <source>An ORCID iD, a name or an id at OpenAlex; else the profile’s.</source>
        <translation>ORCID iD、姓名或 OpenAlex 标识；默认取自档案。</translation>
    </message>
    <message>
        <source>Import what is found.</source>
        <translation>导入找到的内容。</translation>
    </message>
    <message>
        <source>Never offer this work again. It can be repeated.</source>
        <translation>不再推荐此作品。可重复使用。</translation>
    </message>
    <message>
        <source>Do not send the titles of papers that lack a DOI.</source>
        <translation>不发送没有 DOI 的论文的标题。</translation>
    </message>
    <message>
        <source>“cursus refresh” will read the linked files again.</source>
        <translation>“cursus refresh”将重新读取关联的文件。</translation>
    </message>
    <message>
        <source>Read the files again at each “cursus refresh”.</source>
        <translation>每次运行“cursus refresh”时重新读取这些文件。</translation>
    </message>
    <message>
        <source>nothing was refreshed, because a linked file cannot be read</source>
        <translation>未刷新任何内容，因为有关联的文件无法读取</translation>
    </message>
    <message>
        <source>it has been edited since Cursus wrote it, and is left as it is; --overwrite replaces it</source>
        <translation>此文件在 Cursus 写入后被编辑过，故保持不变；--overwrite 可将其替换</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1 已是最新。</translation>
    </message>
    <message>
        <source>There is nothing to refresh. Link a file with “import --link”, or keep one with “export --keep”.</source>
        <translation>没有可刷新的内容。请用“import --link”关联文件，或用“export --keep”保留导出。</translation>
    </message>
    <message>
        <source>Read the linked files, and write the kept exports again.</source>
        <translation>读取关联的文件，并重新写入保留的导出。</translation>
    </message>
    <message>
        <source>The profile to refresh.</source>
        <translation>要刷新的档案。</translation>
    </message>
    <message>
        <source>Replace exports that have been edited, too.</source>
        <translation>也替换已被编辑的导出文件。</translation>
    </message>
    <message>
        <source>Only list the files, and say which are out of date.</source>
        <translation>只列出文件，并指出哪些已过期。</translation>
    </message>
    <message>
        <source>Only stop reading or writing this file.</source>
        <translation>只是不再读取或写入此文件。</translation>
    </message>
    <message>
        <source>Metrics, each with its source and date</source>
        <translation>指标（各附来源和日期）</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Citations</source>
        <translation>被引次数</translation>
    </message>
    <message>
        <source>Acceptance rate</source>
        <translation>录用率</translation>
    </message>
    <message>
        <source>h-index</source>
        <translation>h 指数</translation>
    </message>
    <message>
        <source>Total citations</source>
        <translation>总被引次数</translation>
    </message>
    <message>
        <source>“%1” is now published in %2</source>
        <translation>“%1”现已发表于 %2</translation>
    </message>
    <message>
        <source>“%1” is retracted</source>
        <translation>“%1”已撤稿</translation>
    </message>
    <message>
        <source>the document that it was exported from no longer exists</source>
        <translation>导出它的文档已不存在</translation>
    </message>
    <message>
        <source>only a bibliography or a spreadsheet can be linked</source>
        <translation>只能关联文献库或电子表格</translation>
    </message>
    <message>
        <source>the file breaks off in the middle of a record; another program may still be writing it</source>
        <translation>文件在一条记录中间中断；可能有其他程序仍在写入</translation>
    </message>
    <message>
        <source>“%1” is no longer in the file, and stays in the profile</source>
        <translation>“%1”已不在文件中，但仍保留在档案里</translation>
    </message>
    <message>
        <source>this line cannot be read as %1. Save the file as UTF-8</source>
        <translation>此行不是 %1 编码的文本。请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>the format is not clear from the name “%1”; give it with --format. To write a packet as a folder, end the name with a slash</source>
        <translation>无法从“%1”判断格式；请用 --format 指定，或在材料文件夹的名称末尾加上斜杠</translation>
    </message>
    <message>
        <source>this system has no encoding “%1”; use “Locale” for the system’s own encoding</source>
        <translation>本系统没有“%1”编码；“Locale”表示系统自身的编码</translation>
    </message>
    <message>
        <source>--keep needs --profile, a single document, and a file or a folder as the output. It cannot keep a bundle</source>
        <translation>--keep 需要 --profile、单个文档，以及一个不是 Cursus 数据包的文件或文件夹</translation>
    </message>
    <message>
        <source>this is not a folder, and a folder cannot be created here</source>
        <translation>这不是文件夹，也无法在此创建文件夹</translation>
    </message>
    <message>
        <source>several authors are named “%1”; give your own id with --author</source>
        <translation>有多位作者名为“%1”；请用 --author 给出您的标识</translation>
    </message>
    <message>
        <source>stopped by --strict; this file was not written</source>
        <translation>已因 --strict 中止；未写入此文件</translation>
    </message>
    <message>
        <source>this is neither a linked file nor a kept export</source>
        <translation>此文件既未关联也未保留</translation>
    </message>
    <message>
        <source>--from is later than --to; without --to, the last day is today</source>
        <translation>--from 晚于 --to；未指定 --to 时，最后一天为今天</translation>
    </message>
    <message>
        <source>table 1 lacks your affiliation, because your profile has no current position</source>
        <translation>档案中没有现任职位，因此表 1 缺少您的所属单位</translation>
    </message>
    <message>
        <source>removed from table %1, because they were last active before %2: %3</source>
        <translation>最近往来早于 %2，已从表 %1 移除：%3</translation>
    </message>
    <message>
        <source>kept in table %1, although they are not from your profile: %2</source>
        <translation>虽非来自您的档案，仍保留在表 %1 中：%2</translation>
    </message>
    <message>
        <source>“%1” is not listed as an advisee: “%2” is not a doctorate</source>
        <translation>“%1”未列为指导对象：“%2”不是博士学位</translation>
    </message>
    <message>
        <source>“%1” is not listed as an advisee: “%2” is not an advisor’s role</source>
        <translation>“%1”未列为指导对象：“%2”不是导师身份</translation>
    </message>
    <message>
        <source>“%1” is not recognized as a date, so it prints as typed.</source>
        <translation>“%1”未识别为日期，将按原样显示。</translation>
    </message>
    <message>
        <source>This is not recognized as a number, so it prints as typed.</source>
        <translation>未识别为数字，将按原样显示。</translation>
    </message>
    <message>
        <source>“%1” is not a web address, so it prints as text.</source>
        <translation>“%1”不是网址，将显示为普通文本。</translation>
    </message>
    <message>
        <source>Status does not match</source>
        <translation>状态不符</translation>
    </message>
    <message>
        <source>Category does not match</source>
        <translation>分类不符</translation>
    </message>
    <message>
        <source>Type does not match</source>
        <translation>类型不符</translation>
    </message>
    <message>
        <source>Tag does not match</source>
        <translation>缺少所需标签</translation>
    </message>
    <message>
        <source>Author position does not match</source>
        <translation>作者位次不符</translation>
    </message>
    <message>
        <source>Over the section’s limit</source>
        <translation>超出栏目的条数上限</translation>
    </message>
    <message>
        <source>the last record has no end marker, so the file may be incomplete</source>
        <translation>最后一条记录没有结束标记，文件可能不完整</translation>
    </message>
    <message>
        <source>the field “%1” appears twice; the first is used</source>
        <translation>字段“%1”出现了两次；以第一次为准</translation>
    </message>
    <message>
        <source>an extra closing brace ends the entry “%1” before its field “%2”</source>
        <translation>多余的花括号使条目“%1”在字段“%2”之前就已结束</translation>
    </message>
    <message>
        <source>this is not a bibliographic item, so it is left out</source>
        <translation>这不是文献条目，已略过</translation>
    </message>
    <message>
        <source>“%1” is not a date, or is ambiguous, so it prints as typed</source>
        <translation>“%1”不是含义明确的日期，将按原样显示</translation>
    </message>
    <message numerus="yes">
        <source>%n items are not public on ORCID, so they are hidden; to print one, tick it under “Not on this CV”</source>
        <translation>
            <numerusform>有 %n 项未在 ORCID 上公开，因此已隐藏；如需显示，请在“未列入本简历”中勾选</numerusform>
        </translation>
    </message>
    <message>
        <source>in “%1”, the field “%2” is too long for a cell, so that cell is left empty</source>
        <translation>“%1”的“%2”超出了单元格的容量，因此该单元格留空</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: nothing in the file shows whether the day or the month comes first, so it is kept as text. Write it as 2021-04-03, or import the file in the window, where you can choose</source>
        <translation>“%1”有歧义：无法从文件判断是日在前还是月在前，已保留为文本。请写成 2021-04-03 的形式，或在窗口中导入并按提示选择</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: nothing in the file shows whether its point or comma marks thousands or decimals, so it is kept as text. Remove the separator, or import the file in the window, where you can choose</source>
        <translation>“%1”有歧义：无法从文件判断其中的符号是千位分隔符还是小数点，已保留为文本。请去掉该符号，或在窗口中导入并按提示选择</translation>
    </message>
    <message>
        <source>the columns of this spreadsheet do not show what kind of entry its rows are. Name the kind with --kind: %1</source>
        <translation>无法从此电子表格的列判断各行的种类。请用 --kind 指定：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n rows are hidden in the workbook, so they are hidden here too; to print one, tick it under “Not on this CV”</source>
        <translation>
            <numerusform>工作簿中有 %n 行被隐藏，因此在这里也已隐藏；如需显示，请在“未列入本简历”中勾选</numerusform>
        </translation>
    </message>
    <message>
        <source>the archive has too many files: the limit is %1</source>
        <translation>压缩包中的文件过多：上限为 %1 个</translation>
    </message>
    <message>
        <source>The pasted column has more cells than there are rows from the selected one down. Select the row that its first cell belongs to.</source>
        <translation>该列比所选行以下的名单更长。请选中其第一个单元格对应的行。</translation>
    </message>
    <message>
        <source>Nothing is deleted. Any file that is replaced stays in the same folder, with “.damaged” added to its name.</source>
        <translation>不会删除任何内容：被替换的内容仍留在同一文件夹中，名称后加上“.damaged”。</translation>
    </message>
    <message>
        <source>this is not a setting that a theme can have, or its value is not allowed</source>
        <translation>主题中没有此键，或此键不接受该值</translation>
    </message>
    <message>
        <source>the version must be a whole number, 1 or higher</source>
        <translation>版本必须是不小于 1 的整数</translation>
    </message>
    <message>
        <source>the file is damaged, or is not a PDF</source>
        <translation>文件已损坏，或不是 PDF</translation>
    </message>
    <message>
        <source>“%1” is not in the document’s folder, so its content is missing</source>
        <translation>“%1”不在文档所在的文件夹中，因此缺少其内容</translation>
    </message>
    <message>
        <source>“%1” includes itself, or the included files are nested too deeply</source>
        <translation>“%1”循环包含了自身，或所包含的文件嵌套过深</translation>
    </message>
    <message>
        <source>another program has locked the library</source>
        <translation>资料库被另一个程序锁定</translation>
    </message>
    <message>
        <source>the library could not be read from or written to the disk</source>
        <translation>磁盘无法读写资料库</translation>
    </message>
    <message>
        <source>Nothing was cut to meet the limit.</source>
        <translation>未为满足上限而删去任何内容。</translation>
    </message>
    <message>
        <source>the profile has no CV “%1” to offer for download</source>
        <translation>档案中没有可供下载的简历“%1”</translation>
    </message>
    <message>
        <source>hidden text, struck-out text and comments from the file are kept in the header’s private notes</source>
        <translation>文件中隐藏、划掉或写在批注里的内容已放入基本信息的私人备注</translation>
    </message>
    <message>
        <source>this file is linked to the profile, so an export cannot replace it</source>
        <translation>此文件已关联到档案，因此导出不能替换它</translation>
    </message>
    <message>
        <source>this file is a kept export, which each refresh writes again, so it cannot be linked</source>
        <translation>此文件是保留的导出，每次刷新都会重新写入，因此不能关联它</translation>
    </message>
    <message>
        <source>“%1” cites papers by their numbers in “%2”, which is not in the packet</source>
        <translation>“%1”按“%2”的编号引用，但后者不在这份材料中</translation>
    </message>
    <message>
        <source>A Word draft of four pages, with up to ten outputs for you to explain.</source>
        <translation>四页的 Word 草稿，最多十项由您说明的成果。</translation>
    </message>
    <message>
        <source>this file has no table with the columns “Name” and “Affiliation”, or the table is empty</source>
        <translation>其中没有以“Name”和“Affiliation”为表头的表格，或表头下没有内容</translation>
    </message>
    <message numerus="yes">
        <source>%n rows lack an affiliation; see the column “Note”. If you type affiliations in the window, Cursus remembers them</source>
        <translation>
            <numerusform>有 %n 行缺少所属单位，详见“Note”列；在窗口中填写的单位会被记住</numerusform>
        </translation>
    </message>
    <message>
        <source>this text is not recognized as a CV, a bibliography, a table with named columns or JSON</source>
        <translation>此文本不是 JSON，也不是文献文件、带列名的表格或简历</translation>
    </message>
    <message>
        <source>this is a Typst source file. Import the PDF made from it instead</source>
        <translation>这是 Typst 源文件。请导入它生成的 PDF</translation>
    </message>
</context>
<context>
    <name>cursus::TranslationBar</name>
    <message>
        <source>Keep the Rest as It Is</source>
        <translation>其余保留原文</translation>
    </message>
    <message>
        <source>Take this entry off the list “To translate”</source>
        <translation>将此条目移出“待翻译”列表</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Keep Untranslated</source>
        <translation>保留原文</translation>
    </message>
    <message>
        <source>Show No Translation</source>
        <translation>不显示译文</translation>
    </message>
</context>
<context>
    <name>cursus::TranslationBox</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>As the original</source>
        <translation>同原文</translation>
    </message>
    <message>
        <source>The original has changed since this was translated.</source>
        <translation>翻译之后原文有过修改。</translation>
    </message>
    <message>
        <source>The original will print, because a bullet is unticked and the translation has a different number of bullets. Translate each bullet separately.</source>
        <translation>有要点未勾选，且译文与原文的要点数不同，因此将显示原文。请逐条翻译要点。</translation>
    </message>
</context>
<context>
    <name>cursus::TrashDialog</name>
    <message>
        <source>Trash</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>Deleted profiles, and this profile’s deleted entries, stay here for 30 days.</source>
        <translation>已删除的档案，以及本档案中已删除的条目，将在此保留 30 天。</translation>
    </message>
    <message>
        <source>Deleted things</source>
        <translation>已删除的内容</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>删除时间</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>档案</translation>
    </message>
    <message>
        <source>The profile could not be restored.</source>
        <translation>无法恢复档案。</translation>
    </message>
</context>
<context>
    <name>cursus::UpkeepDialog</name>
    <message>
        <source>Up to date</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Edited by somebody</source>
        <translation>已被编辑</translation>
    </message>
    <message>
        <source>Cannot be exported</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are new or changed</source>
        <translation>
            <numerusform>%n 个条目为新增或已更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>刷新(&amp;R)</translation>
    </message>
    <message>
        <source>Linked Files and Kept Exports</source>
        <translation>关联的文件和保留的导出</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>&amp;Link a File…</source>
        <translation>关联文件(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Keep an Export</source>
        <translation>保留导出(&amp;K)</translation>
    </message>
    <message>
        <source>Of “%1”, as:</source>
        <translation>将“%1”导出为：</translation>
    </message>
    <message>
        <source>Home Page as a Folder…</source>
        <translation>个人主页（文件夹）…</translation>
    </message>
    <message>
        <source>Linked files (%1)</source>
        <translation>关联的文件（%1）</translation>
    </message>
    <message>
        <source>Kept exports (%1)</source>
        <translation>保留的导出（%1）</translation>
    </message>
    <message>
        <source>Refresh reads the linked files, and then writes each kept export again. This list applies only to this computer. Removing a row does not delete the file.</source>
        <translation>刷新会读取关联的文件，然后重新写入每个保留的导出。此列表只属于这台电脑。移除一行不会删除文件。</translation>
    </message>
</context>
<context>
    <name>cursus::UpkeepFlow</name>
    <message>
        <source>Link a File</source>
        <translation>关联文件</translation>
    </message>
    <message>
        <source>Bibliographies and spreadsheets (*.bib *.ris *.nbib *.json *.xlsx *.csv *.tsv);;All files (*)</source>
        <translation>文献库和电子表格 (*.bib *.ris *.nbib *.json *.xlsx *.csv *.tsv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Keep an Export</source>
        <translation>保留导出</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Changes in the Linked Files</source>
        <translation>关联文件中的更改</translation>
    </message>
    <message>
        <source>No longer in the file</source>
        <translation>已不在文件中</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>Refreshing…</source>
        <translation>正在刷新…</translation>
    </message>
    <message numerus="yes">
        <source>%n exports are up to date.</source>
        <translation>
            <numerusform>%n 个导出已是最新。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>The change could not be saved in the library.</source>
        <translation>无法将更改保存到资料库。</translation>
    </message>
    <message>
        <source>The file was imported, but could not be linked.</source>
        <translation>文件已导入，但未关联。</translation>
    </message>
    <message>
        <source>The linked files have been read.</source>
        <translation>已读取关联的文件。</translation>
    </message>
    <message>
        <source>The refresh is done, but please note:</source>
        <translation>刷新已完成，但请注意：</translation>
    </message>
    <message>
        <source>These files have been edited since Cursus wrote them. Replace them?</source>
        <translation>这些文件在 Cursus 写入后被编辑过。要替换吗？</translation>
    </message>
</context>
<context>
    <name>cursus::VariantMenu</name>
    <message>
        <source>&amp;New CV…</source>
        <translation>新建简历(&amp;N)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>创建副本(&amp;U)…</translation>
    </message>
    <message>
        <source>Name of the copy:</source>
        <translation>副本名称：</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Document</source>
        <translation>文档(&amp;D)</translation>
    </message>
    <message>
        <source>New &amp;Letter, Statement or Packet…</source>
        <translation>新建信函、陈述或申请材料(&amp;L)…</translation>
    </message>
    <message>
        <source>New Document for a &amp;Funder…</source>
        <translation>新建供资助方使用的文档(&amp;F)…</translation>
    </message>
    <message>
        <source>Duplicate Document</source>
        <translation>复制文档</translation>
    </message>
    <message>
        <source>Duplicate for Another &amp;Institution…</source>
        <translation>为另一机构复制(&amp;I)…</translation>
    </message>
    <message>
        <source>Rename Document</source>
        <translation>重命名文档</translation>
    </message>
    <message>
        <source>Name of the document:</source>
        <translation>文档名称：</translation>
    </message>
    <message>
        <source>&amp;Delete This Document</source>
        <translation>删除此文档(&amp;D)</translation>
    </message>
    <message>
        <source>Making the document…</source>
        <translation>正在生成文档…</translation>
    </message>
</context>
<context>
    <name>cursus::WebPreview</name>
    <message>
        <source>Laying out…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>The web page could not be shown.</source>
        <translation>无法显示网页。</translation>
    </message>
    <message>
        <source>no browser could be started for this file</source>
        <translation>无法为此文件启动浏览器</translation>
    </message>
</context>
<context>
    <name>cursus::WelcomePage</name>
    <message>
        <source>Welcome to Cursus</source>
        <translation>欢迎使用 Cursus</translation>
    </message>
    <message>
        <source>One private record of your career, and every CV from it.
It stays on this computer, and is saved as you type.</source>
        <translation>一份私人学术档案，生成您的每一份简历。
数据只存于本机，随输入自动保存。</translation>
    </message>
    <message>
        <source>Start empty</source>
        <translation>从空白开始</translation>
    </message>
    <message>
        <source>Type your name, then add entries section by section.</source>
        <translation>输入姓名，然后逐个栏目添加条目。</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Paste a CV</source>
        <translation>粘贴简历</translation>
    </message>
    <message>
        <source>Copy it from a PDF or a web page.</source>
        <translation>从 PDF 或网页中复制。</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Look around the CV of a made-up researcher.</source>
        <translation>浏览一位虚构研究者的简历。</translation>
    </message>
    <message>
        <source>Also ORCID, LinkedIn, JSON Resume and more.</source>
        <translation>还支持 ORCID、LinkedIn、JSON Resume 等。</translation>
    </message>
</context>
<context>
    <name>cursus::WindowMemory</name>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>The window changes its language when you next start Cursus.</source>
        <translation>下次启动 Cursus 时，界面将切换语言。</translation>
    </message>
    <message>
        <source>Each CV has a language of its own, under Design.</source>
        <translation>每份简历都有自己的语言，可在“设计”中设置。</translation>
    </message>
</context>
</TS>
