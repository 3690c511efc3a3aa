package refactor

import (
	"slices"
	"strings"

	"gbtool/internal/book/diag"
	"gbtool/internal/book/edit"
	"gbtool/parser"
	"gbtool/schema"
)

// removable keeps the allows of the paragraphs that read the same without them: any mark bears on how its sentence is read.
func removable(m *parser.Manuscript, stale []diag.Diagnostic) []diag.Diagnostic {
	files := sourcesOf(m)
	stale = slices.DeleteFunc(stale, func(f diag.Diagnostic) bool { return files.removeAllows([]diag.Diagnostic{f}) == nil })
	for len(stale) > 0 {
		plan, err := edit.New(m.Book.Dir, m.Files, files.removeAllows(stale), nil)
		if err != nil {
			return nil
		}
		after, err := Reread(m, plan)
		if err != nil || countFaults(after, "syntax") > countFaults(m, "syntax") {
			return nil
		}
		at, differs := Differs(m.Book, after.Book, nil, nil)
		if !differs {
			return stale
		}
		count, index := len(stale), m.Book.Index()
		stale = slices.DeleteFunc(stale, func(f diag.Diagnostic) bool { return m.Book.Paragraphs[index[f.Paragraph]].At == at })
		if len(stale) == count {
			return nil
		}
	}
	return nil
}

func (s sources) removeAllows(stale []diag.Diagnostic) []edit.Edit {
	var marks []schema.Position
	names := map[schema.Position][]schema.Position{}
	for _, finding := range stale {
		open, shut := strings.LastIndexAny(s.before(finding.At), "{}"), strings.IndexAny(s.after(finding.At), "{}")
		if file := s[finding.At.File]; open >= 0 && shut >= 0 && file.Text[open] == '{' {
			mark := file.Position(open, end(finding.At)+shut+1)
			names[mark] = append(names[mark], finding.At)
			if len(names[mark]) == 1 {
				marks = append(marks, mark)
			}
		}
	}
	var edits []edit.Edit
	for _, mark := range marks {
		if rest := s.withoutNames(mark, names[mark]); rest != "" {
			edits = append(edits, edit.Edit{At: mark, Text: "{" + rest + "}"})
		} else {
			edits = append(edits, s.erase(mark))
		}
	}
	return edits
}

// withoutNames is the inside of a mark, less those names, and less an `allow` that is left with none.
func (s sources) withoutNames(mark schema.Position, names []schema.Position) string {
	inside, offset := s.written(mark)[1:mark.Length-1], mark.Offset+1
	var clauses []string
	for clause := range strings.SplitSeq(inside, ";") {
		var kept []string
		keyword := ""
		for i, part := range strings.Split(clause, ",") {
			n := slices.IndexFunc(names, func(at schema.Position) bool { return offset <= at.Offset && at.Offset < offset+len(part) })
			if n < 0 {
				kept, keyword = append(kept, keyword+part), ""
			} else if i == 0 {
				keyword = strings.TrimRight(part[:names[n].Offset-offset], " ")
			}
			offset += len(part) + 1
		}
		if len(kept) > 0 {
			clauses = append(clauses, strings.Join(kept, ","))
		}
	}
	return strings.TrimSpace(strings.Join(clauses, ";"))
}

// erase removes a mark with the space that set it apart, or with its line if it had one to itself.
func (s sources) erase(mark schema.Position) edit.Edit {
	file := s[mark.File]
	line, start := file.Line(mark.Line)
	left, right := strings.TrimRight(file.Text[start:mark.Offset], " \t"), s.after(mark)
	if strings.TrimSpace(line) == s.written(mark) {
		above, _ := file.Line(mark.Line - 1)
		below, stop := file.Line(mark.Line + 1)
		if above == "" && below == "" {
			_, stop = file.Line(mark.Line + 2)
		}
		return replace(file, start, stop, "")
	}
	if left == "" || right != "" && !strings.ContainsAny(right[:1], " \t\r\n.,") {
		return replace(file, mark.Offset, len(file.Text)-len(strings.TrimLeft(right, " \t")), "")
	}
	return replace(file, start+len(left), end(mark), "")
}
