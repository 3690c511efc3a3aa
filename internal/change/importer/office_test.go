package importer

import (
	"strings"
	"testing"
)

// The DOCX and the ODT are what LibreOffice makes of writer.fodt, with `soffice --convert-to`.
func TestLibreOfficeFilesGiveOneBook(t *testing.T) {
	for _, name := range []string{"writer.fodt", "writer.odt", "writer.docx"} {
		t.Run(name, func(t *testing.T) {
			im := imported(t, name, fixture(t, name))
			check(t, im, "# Règles¶1. Lancez les dés.\n2. Notez le total.¶"+
				"## 1¶La **porte** neuve de l’*île* dit \\{entrez\\} \\*ici\\*.^[Elle grince.]¶- Pour monter, rendez-vous au [[2]].\n- [Descendre](#3)¶"+
				"## 2 — La lanterne¶![Un feu](images/1.png)¶|  | HABILETÉ | ENDURANCE |\n| --- | --- | --- |\n| CRABE | 5 | 4 |¶"+
				"Si vous êtes vainqueur, rendez-vous au 3. <!-- Trop facile -->¶## 3¶La mer monte.\\\nVotre aventure se termine ici.")
			book := im.Manuscript.Book
			if book.Title != "Le Phare" || len(book.Paragraphs[1].Enemies) != 1 || len(book.Embedded["images/1.png"]) == 0 || !lost(im, "Tracked changes") {
				t.Errorf("title %q, enemies %v, losses %v", book.Title, book.Paragraphs[1].Enemies, im.Losses)
			}
		})
	}
}

const (
	wordStyles = `<w:styles>
<w:style w:styleId="Titre1"><w:name w:val="heading 1"/><w:rPr><w:b/></w:rPr></w:style>
<w:style w:styleId="Numero"><w:name w:val="Numéro"/><w:basedOn w:val="Titre1"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="Reve"><w:name w:val="Rêve"/><w:rPr><w:i/></w:rPr></w:style>
<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style></w:styles>`
	wordNumbering = `<w:numbering>
<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>
<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%1)"/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num>
<w:num w:numId="3"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="10"/></w:lvlOverride></w:num></w:numbering>`
)

func styled(id string) string { return `<w:pPr><w:pStyle w:val="` + id + `"/></w:pPr>` }
func listed(id string) string {
	return `<w:pPr><w:numPr><w:numId w:val="` + id + `"/></w:numPr></w:pPr>`
}

const bookmark = `<w:bookmarkStart w:name="b"/>`

func field(instruction, result string) string {
	sign := func(kind string) string { return `<w:r><w:fldChar w:fldCharType="` + kind + `"/></w:r>` }
	if result != "" {
		result = sign("separate") + run(result)
	}
	return sign("begin") + "<w:r><w:instrText>" + instruction + "</w:instrText></w:r>" + result + sign("end")
}

func table(rows ...string) string {
	text := ""
	for _, row := range rows {
		text += "<w:tr>"
		for cell := range strings.SplitSeq(row, ";") {
			text += "<w:tc>" + lines(cell) + "</w:tc>"
		}
		text += "</w:tr>"
	}
	return "<w:tbl>" + text + "</w:tbl>"
}

type wordCase struct{ name, body, want string }

func wordCases() []wordCase {
	const two = "## 1¶Turn to 2.¶## 2¶The end."
	const linked = "## 1¶Turn to [[2]].¶## 2¶The end."
	bold := func(text string) string { return "<w:r><w:rPr><w:b/></w:rPr><w:t>" + text + "</w:t></w:r>" }
	heading := func(text string) string { return styled("Titre1") + run(text) }
	return []wordCase{
		{"bare numbers", lines("1", "Turn to 2.", "", "- 2 -", "The end."), two},
		{"number, then a line break", lines(run("1")+"<w:r><w:br/></w:r>"+run("Turn to 2."), "2", "The end."), two},
		{"bold number on the line", lines(bold("1")+run(" Turn to 2."), bold("2 ")+run("The end.")), two},
		{"number and tab", lines(run("1")+"<w:r><w:tab/></w:r>"+run("Turn to 2."), "2\tThe end."), two},
		{"number and colon", lines("1: Turn to 2.", "2: The end."), two},
		{"one heading without its style", lines(heading("1"), "Turn to 2.", "2", "The end."), two},
		{"headings in any order", lines(heading("2"), "The end.", heading("Section 1: Dawn"), "Turn to 2."), "## 2¶The end.¶## 1 — Dawn¶Turn to 2."},
		{"a heading in lower case", lines(heading("1"), "Turn to 2.", heading("2"), "The end.", heading("intro"), "Hello."), two + "¶# Intro¶Hello."},
		{"numbered chapters", lines(heading("1. Rules"), "Roll.", "1", "Turn to 2.", "2", "The end."), "# Rules (1)¶Roll.¶" + two},
		{"numbered style", lines(styled("Numero"), "Turn to 2.", styled("Numero"), "The end."), two},
		{"numbered text", lines(listed("1")+run("Turn to 2."), listed("1")+run("The end.")), two},
		{"restart, and a list between", lines(listed("1"), listed("2")+run("Turn to 10."), listed("3"), "Turn to 11.", listed("3"), "The end."),
			"## 1¶- a) Turn to 10.¶## 10¶Turn to 11.¶## 11¶The end."},
		{"AUTONUM", lines(field("AUTONUM", ""), "Turn to 2.", field("AUTONUM", ""), "The end."), two},
		{"stale SEQ and REF", lines(field("SEQ p", "7"), run("Turn to ")+field(`REF b \h`, "9")+run("."), bookmark+field("SEQ p", "9"), "The end."), linked},
		{"REF with no result", lines("1", run("Turn to ")+field(`REF b \r`, "")+run("."), bookmark, "2", "The end."), linked},
		{"simple field", lines("1", run("Turn to ")+`<w:fldSimple w:instr="REF b \r">`+run("2.")+"</w:fldSimple>") + bookmark + lines("2", "The end."), linked},
		{"REF to nothing", lines("1", run("Turn to ")+field("REF gone", "2")+run("."), "2", "The end."), two},
		{"hyperlink field", lines("1", field(`HYPERLINK \l "b"`, "Go on"), bookmark+run("2"), field(`HYPERLINK "javascript:x"`, "The end.")), "## 1¶[Go on](#2)¶## 2¶The end."},
		{"headings with no numbers", lines(heading("The Gate"), `<w:hyperlink w:anchor="b">`+run("Enter")+"</w:hyperlink>", bookmark+heading("Hall"), "The end."),
			"## the-gate — The Gate¶[Enter](#hall)¶## hall — Hall¶The end."},
		{"table of contents", lines(field(`TOC \o`, "1 … 3"), "1", "Turn to 2.", "2", "The end."), two},
		{"deleted paragraph", lines(styled("Numero"), run("Turn to ")+"<w:del><w:r><w:delText>3</w:delText></w:r></w:del><w:ins>"+run("2.")+"</w:ins>",
			`<w:pPr><w:pStyle w:val="Numero"/><w:rPr><w:del/></w:rPr></w:pPr><w:moveFrom>`+run("Gone")+"</w:moveFrom>", styled("Numero"), "The end."), two},
		{"wrapped link", lines("1", "Turn to", "2.", "2", "The end."), two},
		{"book in a table", table("1;Turn to 2.", "2;The end."), two},
		{"dice table", lines("1") + table("Die;Way", "1;a|b", "2;Turn to 2.") + lines("2", "The end."),
			"## 1¶| Die | Way |\n| --- | --- |\n| 1 | a\\|b |\n| 2 | Turn to 2. |¶## 2¶The end."},
		{"inherited italic", lines("1", styled("Reve")+run("A dream ")+`<w:r><w:rPr><w:i w:val="0"/></w:rPr><w:t>ends</w:t></w:r>`, styled("Loop")+run("Wake.")), "## 1¶*A dream* ends¶Wake."},
		{"struck words", lines("1", run("A ")+`<w:r><w:rPr><w:strike/></w:rPr><w:t>warm dry </w:t></w:r>`+bold("wet")+run(" day ~~.")), "## 1¶A ~~warm dry~~ **wet** day \\~\\~."},
		{"lines to write on", lines("1", "Name: ______", "______"), "## 1¶Name: ______¶\\______"},
		{"drop cap", lines("1", `<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>`+run("T"), "urn to 2.", "2", "The end."), two},
		{"text box, once", lines("1", `<w:r><mc:AlternateContent><mc:Choice><w:drawing><w:txbxContent>`+lines("Turn to 2.")+`</w:txbxContent></w:drawing></mc:Choice>`+
			`<mc:Fallback><w:pict><w:txbxContent>`+lines("Turn to 2.")+`</w:txbxContent></w:pict></mc:Fallback></mc:AlternateContent></w:r>`, "2", "The end."), two},
		{"content control and hidden text", "<w:sdt><w:sdtContent>" + lines("1", run("Go.")+"<w:r><w:rPr><w:vanish/></w:rPr><w:t>Turn to 9</w:t></w:r>") + "</w:sdtContent></w:sdt>",
			"## 1¶Go. <!-- Turn to 9 -->"},
	}
}

func TestWordForms(t *testing.T) {
	for _, c := range wordCases() {
		t.Run(c.name, func(t *testing.T) {
			check(t, imported(t, "1984.docx", wordFile(t, c.body, "styles.xml", wordStyles, "numbering.xml", wordNumbering)), c.want)
		})
	}
}

const odtLists = `<o:document-content><o:automatic-styles>
<t:list-style s:name="L"><t:list-level-style-number t:level="1" s:num-format="1" s:num-suffix="."/></t:list-style></o:automatic-styles>
<o:body><o:text><t:section>
<t:list xml:id="a" t:style-name="L"><t:list-item><t:p/></t:list-item></t:list><t:p>Turn to <t:reference-ref t:reference-format="number" t:ref-name="r">7.</t:reference-ref></t:p>
<t:list t:continue-list="a" t:style-name="L"><t:list-item><t:p><t:reference-mark t:name="r"/></t:p></t:list-item></t:list><t:p>Turn<t:s t:c="99999999"/>to 20.</t:p>
<t:list t:continue-numbering="true" t:style-name="L"><t:list-item t:start-value="20"><t:p/></t:list-item></t:list><t:p><t:a x:href="#1.30|outline">Rest</t:a></t:p>
<t:h t:outline-level="2">30</t:h><t:p>The end.</t:p>
</t:section></o:text></o:body></o:document-content>`

func TestODTListsCountOn(t *testing.T) {
	im := imported(t, "misnamed.docx", zipOf(t, map[string]string{"content.xml": odtLists}))
	check(t, im, "## 1¶Turn to [[2]].¶## 2¶Turn        to 20.¶## 20¶[Rest](#30)¶## 30¶The end.")
	if !lost(im, "old number") {
		t.Errorf("the stale cross-reference is not listed: %v", im.Losses)
	}
}
