package docx

import (
	"cmp"
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
)

//go:embed styles.xml
var styles string

const (
	schemas       = "http://schemas.openxmlformats.org/"
	relationTypes = schemas + "officeDocument/2006/relationships"
	mainSpace     = `xmlns:w="` + schemas + `wordprocessingml/2006/main"`
	bodySpaces    = mainSpace + ` xmlns:r="` + relationTypes + `" xmlns:wp="` + schemas + `drawingml/2006/wordprocessingDrawing"` +
		` xmlns:a="` + schemas + `drawingml/2006/main" xmlns:pic="` + schemas + `drawingml/2006/picture"`
	openRelations = `<Relationships xmlns="` + schemas + `package/2006/relationships">`
	wordType      = "application/vnd.openxmlformats-officedocument.wordprocessingml."
)

const contentTypes = `<Types xmlns="` + schemas + `package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Default Extension="png" ContentType="image/png"/>
<Default Extension="jpeg" ContentType="image/jpeg"/>
<Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>
<Override PartName="/word/document.xml" ContentType="` + wordType + `document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="` + wordType + `styles+xml"/>
<Override PartName="/word/numbering.xml" ContentType="` + wordType + `numbering+xml"/>
<Override PartName="/word/settings.xml" ContentType="` + wordType + `settings+xml"/>
<Override PartName="/word/header.xml" ContentType="` + wordType + `header+xml"/>
<Override PartName="/word/footer.xml" ContentType="` + wordType + `footer+xml"/>
</Types>`

const packageRelations = openRelations + `
<Relationship Id="rId1" Type="` + relationTypes + `/officeDocument" Target="word/document.xml"/>
<Relationship Id="rId2" Type="` + schemas + `package/2006/relationships/metadata/core-properties" Target="docProps/core.xml"/>
</Relationships>`

// settings turns hyphenation on, and keeps Word out of its compatibility mode.
const settings = `<w:settings ` + mainSpace + `><w:mirrorMargins/><w:autoHyphenation/><w:doNotHyphenateCaps/><w:compat><w:doNotExpandShiftReturn/>` +
	`<w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>`

// footer says "p." so that nobody takes a page's number for a paragraph's.
const footer = `<w:ftr ` + mainSpace + `><w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr><w:r><w:t xml:space="preserve">p. </w:t></w:r>` +
	`<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple></w:p></w:ftr>`

// relation is the id by which the body refers to a part or a web address.
func (w *writer) relation(kind, target string) string {
	if w.relationIDs[target] == "" {
		w.relationIDs[target] = "rId" + strconv.Itoa(len(w.relationIDs)+1)
		mode := ""
		if kind == "hyperlink" {
			mode = ` TargetMode="External"`
		}
		fmt.Fprintf(&w.relations, `<Relationship Id="%s" Type="%s/%s" Target="%s"%s/>`, w.relationIDs[target], relationTypes, kind, escape(target), mode)
	}
	return w.relationIDs[target]
}

// parts adds everything that surrounds the finished body.
func (w *writer) parts() {
	part := func(kind, content string) string {
		w.archive.AddXML("word/"+kind+".xml", content)
		return w.relation(kind, kind+".xml")
	}
	paper := w.paper
	part("styles", strings.NewReplacer("{size}", strconv.Itoa(int(paper.Type*2-1)), "{lang}", cmp.Or(w.Book.Publishing.Locale, proofingLanguage(w.Lang))).Replace(styles))
	part("numbering", w.numbering())
	part("settings", settings)
	header := `<w:hdr ` + mainSpace + `><w:p><w:pPr><w:pStyle w:val="Header"/></w:pPr>` + run("", w.Title) + `</w:p></w:hdr>`
	fmt.Fprintf(&w.body, `<w:sectPr><w:headerReference w:type="default" r:id="%s"/><w:footerReference w:type="default" r:id="%s"/><w:pgSz w:w="%d" w:h="%d"/>`+
		`<w:pgMar w:top="%d" w:right="%d" w:bottom="%d" w:left="%d" w:header="%d" w:footer="%d" w:gutter="0"/><w:titlePg/></w:sectPr>`,
		part("header", header), part("footer", footer), twips(paper.Width), twips(paper.Height),
		twips(paper.Top), twips(paper.Outer), twips(paper.Bottom), twips(paper.Inner), twips(paper.Top/2), twips(paper.Bottom/2))
	w.archive.AddXML("word/document.xml", "<w:document "+bodySpaces+"><w:body>\n"+w.body.String()+"</w:body></w:document>")
	w.archive.AddXML("word/_rels/document.xml.rels", openRelations+w.relations.String()+"</Relationships>")
	w.archive.AddXML("_rels/.rels", packageRelations)
	w.archive.AddXML("docProps/core.xml", fmt.Sprintf(
		`<cp:coreProperties xmlns:cp="%spackage/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">`+
			`<dc:title>%s</dc:title><dc:creator>%s</dc:creator><dc:language>%s</dc:language></cp:coreProperties>`,
		schemas, escape(w.Title), escape(w.Author), w.Lang))
}

// numbering defines bullets as 0 and numbers as 1, then restarts one of them for each list.
func (w *writer) numbering() string {
	var b strings.Builder
	for id, format := range []string{"bullet", "decimal"} {
		fmt.Fprintf(&b, `<w:abstractNum w:abstractNumId="%d">`, id)
		for level := range 9 {
			marker := []string{w.T("•"), "%" + strconv.Itoa(level+1) + "."}[id]
			fmt.Fprintf(&b, `<w:lvl w:ilvl="%d"><w:start w:val="1"/><w:numFmt w:val="%s"/><w:lvlText w:val="%s"/><w:lvlJc w:val="left"/>`+
				`<w:pPr><w:ind w:left="%d" w:hanging="280"/></w:pPr></w:lvl>`, level, format, marker, 400*(level+1))
		}
		b.WriteString("</w:abstractNum>")
	}
	for i, l := range w.lists {
		kind := `<w:abstractNumId w:val="0"/>`
		if l.numbered {
			kind = fmt.Sprintf(`<w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="%d"><w:startOverride w:val="%d"/></w:lvlOverride>`, l.level, l.start)
		}
		fmt.Fprintf(&b, `<w:num w:numId="%d">%s</w:num>`, i+1, kind)
	}
	return "<w:numbering " + mainSpace + ">" + b.String() + "</w:numbering>"
}

// proofingLanguage adds the country that Word wants. Each language but English has the code of its own.
func proofingLanguage(lang i18n.Lang) string {
	if lang == i18n.English {
		return "en-GB"
	}
	return string(lang) + "-" + strings.ToUpper(string(lang))
}
