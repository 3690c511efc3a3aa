package renumber

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"

	"gbtool/internal/edit"
	"gbtool/internal/i18n"
	"gbtool/parser"
	"gbtool/schema"
)

// verify reads the book as the plan would leave it, and demands the same graph and text under the new numbers.
func verify(m *parser.Manuscript, plan *edit.Plan, ids map[string]string) error {
	if len(ids) == 0 {
		return nil
	}
	after, err := reread(m, plan)
	if err != nil {
		return err
	}
	index := after.Index()
	for i := range m.Book.Paragraphs {
		p := &m.Book.Paragraphs[i]
		j, found := index[cmp.Or(ids[p.ID], p.ID)]
		if !found || !reflect.DeepEqual(shape(p, ids), shape(&after.Paragraphs[j], nil)) {
			return i18n.T(
				"%s: paragraph %s would read differently under its new number, so nothing was changed. If the headings are bare numbers, convert the book with `gbtool import` first. Or use `gbtool render --shuffle`, which leaves the source alone.",
				"%s : le paragraphe %s se lirait autrement sous son nouveau numéro ; rien n’a été modifié. Si les titres sont de simples nombres, convertissez d’abord le livre avec `gbtool import`. Ou utilisez `gbtool render --shuffle`, qui ne touche pas à la source.",
			).Err(p.At.String(), p.ID)
		}
	}
	if len(after.Paragraphs) != len(m.Book.Paragraphs) || after.Start != cmp.Or(ids[m.Book.Start], m.Book.Start) {
		return i18n.T(
			"the book would start elsewhere or gain a paragraph, so nothing was changed. Write “start: %s” in its frontmatter and try again.",
			"le livre commencerait ailleurs ou gagnerait un paragraphe ; rien n’a été modifié. Écrivez « start: %s » dans son en-tête et réessayez.",
		).Err(m.Book.Start)
	}
	return nil
}

// reread parses a copy on disk, as the names of files are part of a book.
func reread(m *parser.Manuscript, plan *edit.Plan) (*schema.Book, error) {
	texts := map[string]string{}
	for _, file := range m.Files {
		texts[file.Name] = file.Text
	}
	for _, change := range plan.Changes {
		delete(texts, change.File.Name)
	}
	for _, change := range plan.Changes {
		texts[change.Name] = change.Text
	}
	dir, err := os.MkdirTemp("", "gbtool-renumber-*")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	book := dir
	for name, text := range texts {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text), 0o600)); err != nil {
			return nil, err
		}
		if len(texts) == 1 {
			book = file
		}
	}
	after, err := parser.Load(book)
	if err != nil {
		return nil, err
	}
	return after.Book, nil
}

// shape is a paragraph as plain JSON values, under the new ids and without what a new number is meant to change.
// Going through JSON means that a field added to the graph is compared without being named here.
func shape(p *schema.Paragraph, ids map[string]string) any {
	bare := *p
	bare.ID, bare.Number, bare.Sentences = "", 0, nil
	var value any
	encoded, _ := json.Marshal(bare) // the graph always encodes
	_ = json.Unmarshal(encoded, &value)
	translate(value, ids)
	return value
}

func translate(value any, ids map[string]string) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			translate(element, ids)
		}
	case map[string]any:
		delete(value, "at")
		if value["number"] == true {
			delete(value, "text")
		}
		key := "to"
		if value["op"] == string(schema.Visited) {
			key = "name"
		}
		if id, ok := value[key].(string); ok {
			value[key] = cmp.Or(ids[id], id)
		}
		for _, element := range value {
			translate(element, ids)
		}
	}
}
