package refactor

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/parser"
)

// Renaming is a rename that has been checked, but not yet written.
type Renaming struct {
	Symbol
	// To is the new id.
	To   string
	Plan *edit.Plan
	// Warnings point at what the writer should look over.
	Warnings []i18n.Text
}

// Find is the symbol that a writer means by a name, whatever its case and accents. kind may be empty.
func Find(m *parser.Manuscript, name string, kind parser.ReferenceKind) (Symbol, error) {
	var exact, loose []Symbol
	var known []string
	name = fold.WithoutZeros(strings.TrimPrefix(name, "§"))
	for _, ref := range m.References {
		if !ref.Defines || kind != "" && ref.Kind != kind {
			continue
		}
		if ref.ID == name {
			exact = append(exact, SymbolOf(ref))
		} else if fold.ID(ref.ID) == fold.ID(name) {
			loose = append(loose, SymbolOf(ref))
		}
		known = append(known, ref.ID)
	}
	if exact == nil {
		exact = loose
	}
	exact = slices.Compact(exact)
	if len(exact) == 1 {
		return exact[0], nil
	} else if len(exact) > 1 {
		return Symbol{}, i18n.T("`%s` names more than one thing in this book. Add --kind %s or --kind %s.").Err(name, exact[0].Kind, exact[1].Kind)
	}
	hint := i18n.T("Name a paragraph, or an id declared in the frontmatter.")
	if nearest := fold.Nearest(name, known); nearest != "" && !fold.IsNumber(name) {
		hint = i18n.T("Did you mean `%s`?").With(nearest)
	}
	return Symbol{}, i18n.T("this book has nothing called `%s` to rename. %s").Err(name, hint)
}

// Renamable reports why a symbol cannot be given any new name.
func Renamable(m *parser.Manuscript, symbol Symbol) error {
	if symbol.Kind == Robot {
		return i18n.T("a robot takes its id from the name in its stat block. Change that name and its marks by hand.").Err()
	}
	if _, defined := symbol.Definition(m); !defined {
		return i18n.T("`%s` is not written or declared in this book, so it cannot be renamed. Write or declare it first.").Err(symbol.ID)
	}
	return nil
}

// Rename plans a new id for a symbol, and refuses if the book would then read differently.
func Rename(m *parser.Manuscript, symbol Symbol, to string) (*Renaming, error) {
	if err := Renamable(m, symbol); err != nil {
		return nil, err
	}
	r := &renamer{Renaming: Renaming{Symbol: symbol, To: fold.WithoutZeros(strings.TrimSpace(to)), Plan: &edit.Plan{}}, m: m, sources: sourcesOf(m)}
	if r.To == r.ID {
		return &r.Renaming, nil
	}
	if err := r.checkDraft(); err != nil {
		return nil, err
	}
	rename := r.thing
	if symbol.Kind == Paragraph {
		rename = r.paragraph
	}
	if err := rename(); err != nil {
		return nil, err
	}
	r.warnOfCaptures()
	return &r.Renaming, nil
}

type renamer struct {
	Renaming
	sources
	m *parser.Manuscript
}

// checkDraft refuses a book in which a fault may hide a use of the name. Other faults are no reason to stop a writer.
func (r *renamer) checkDraft() error {
	for _, fault := range r.m.Faults {
		hides := false
		switch fault.Rule {
		case "syntax", "frontmatter", "rule-system", "unknown-name", "link-label":
			line, start := r.sources[fault.At.File].Line(fault.At.Line)
			hides = fault.Rule != "unknown-name" || fault.Name == ""
			hides = hides && slices.ContainsFunc(wordsAt(line, r.ID), func(word [2]int) bool { return !r.isReference(fault.At.File, start+word[0]) })
		case "duplicate-paragraph":
			hides = r.Kind == Paragraph && fault.Paragraph == r.ID
		}
		if hides {
			return i18n.T("%s: %s\nA use of `%s` could be missed or misread, so nothing was changed. Mend this first.").Err(fault.At.String(), fault.Message, r.ID)
		}
	}
	return nil
}

func (r *renamer) isReference(file string, offset int) bool {
	return slices.ContainsFunc(r.m.References, func(ref parser.Reference) bool {
		return ref.At.Offset <= offset && offset < end(ref.At) && ref.At.File == file
	})
}

// try makes the plan, and keeps it if the book then reads the same.
func (r *renamer) try(edits []edit.Edit, files map[string]string, meant translation) error {
	plan, err := edit.New(r.m.Book.Dir, r.m.Files, edits, files)
	if err != nil {
		return err
	}
	after, err := Reread(r.m, plan)
	if err != nil {
		return err
	}
	for _, fault := range after.Faults {
		if fault.Rule == "frontmatter" && countFaults(after, fault.Rule) > countFaults(r.m, fault.Rule) {
			return i18n.T("nothing was changed: %s %s").Err(fault.Message, fault.Help)
		}
	}
	if at, differs := meant.differs(r.m.Book, after.Book); differs {
		return i18n.T("%s: the book would read differently here with `%s` for `%s`, so nothing was changed. Choose another name, or make the change by hand.").Err(at.String(), r.To, r.ID)
	}
	r.Plan = plan
	return nil
}

func countFaults(m *parser.Manuscript, rule string) int {
	n := 0
	for i := range m.Faults {
		if m.Faults[i].Rule == rule {
			n++
		}
	}
	return n
}

// checkFree refuses an id that marks or links could not tell from another.
func (r *renamer) checkFree() error {
	for _, ref := range r.m.References {
		rival := ref.Kind != Robot && (ref.Kind == Paragraph) == (r.Kind == Paragraph) && SymbolOf(ref) != r.Symbol
		if ref.Defines && rival && fold.ID(ref.ID) == fold.ID(r.To) {
			return i18n.T("%s: `%s` already exists, so nothing was changed. Choose another name, or rename that one first.").Err(ref.At.String(), ref.ID)
		}
	}
	return nil
}

func (r *renamer) warnOfCaptures() {
	for _, ref := range (Symbol{r.Kind, r.To}).References(r.m) {
		r.Warnings = append(r.Warnings, i18n.T("%s: `%s` stood for nothing here, and now stands for what was `%s`.").With(ref.At.String(), r.To, r.ID))
	}
}
