package lsp

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/edit"
	"gbtool/internal/change/refactor"
)

const quickFix, fixAll = "quickfix", "source.fixAll"

func (v *view) prepareRename(p *params) (any, error) {
	ref, ok := v.referenceAt(p.Position)
	if !ok {
		return nil, nil
	}
	return renameTarget{spanOf(v.file, ref.At), ref.ID}, refactor.Renamable(v.m, refactor.SymbolOf(ref))
}

func (v *view) rename(p *params) (any, error) {
	ref, ok := v.referenceAt(p.Position)
	if !ok {
		return nil, i18n.T("Put the cursor on a paragraph’s number or on a name.").Err()
	}
	renaming, err := refactor.Rename(v.m, refactor.SymbolOf(ref), p.NewName)
	if err != nil {
		return nil, err
	}
	changes, err := v.workspaceEdit(renaming.Plan)
	if err == nil && len(renaming.Warnings) > 0 {
		v.warn(i18n.Join(renaming.Warnings, i18n.Same("\n")).In(v.Lang))
	}
	return changes, err
}

// workspaceEdit hands a plan to the editor, which makes the changes so that the writer can undo them.
func (v *view) workspaceEdit(plan *edit.Plan) (*workspaceEdit, error) {
	able := v.client.Workspace.WorkspaceEdit
	steps, byURI := []documentChange{}, map[string][]textEdit{}
	for _, change := range plan.Changes {
		name, edits := change.Name, []textEdit{{NewText: change.Text}}
		if change.File != nil {
			name, edits = change.File.Name, nil
			for _, e := range change.Edits {
				edits = append(edits, textEdit{spanOf(change.File, e.At), e.Text})
			}
		} else {
			steps = append(steps, documentChange{Kind: "create", URI: v.uri(name)})
		}
		if len(edits) > 0 {
			byURI[v.uri(name)] = edits
			steps = append(steps, documentChange{TextDocument: versionedDocument{v.uri(name), v.versionOf(v.path(name))}, Edits: edits})
		}
		if change.Name == "" {
			steps = append(steps, documentChange{Kind: "delete", URI: v.uri(name)})
		} else if change.Name != name {
			if _, taken := v.files[change.Name]; taken {
				return nil, i18n.T("%s already exists, so nothing was changed.").Err(change.Name)
			}
			steps = append(steps, documentChange{Kind: "rename", OldURI: v.uri(name), NewURI: v.uri(change.Name)})
		}
	}
	for _, step := range steps {
		if step.Kind != "" && (!able.DocumentChanges || !slices.Contains(able.ResourceOperations, step.Kind)) {
			return nil, i18n.T("This editor cannot rename or remove files for gbtool. Save the book, and use `gbtool rename`.").Err()
		}
	}
	if able.DocumentChanges {
		return &workspaceEdit{DocumentChanges: steps}, nil
	}
	return &workspaceEdit{Changes: byURI}, nil
}

func (v *view) codeActions(p *params) (any, error) {
	actions := []codeAction{}
	offer := func(title i18n.Text, kind string, plan *edit.Plan, mends ...diagnostic) {
		if plan == nil || len(plan.Changes) == 0 || slices.ContainsFunc(actions, func(a codeAction) bool { return a.Title == title.In(v.Lang) }) {
			return
		}
		if changes, err := v.workspaceEdit(plan); err == nil {
			actions = append(actions, codeAction{Title: title.In(v.Lang), Kind: kind, Diagnostics: mends, Edit: changes})
		}
	}
	asked := func(kind string) bool {
		return slices.ContainsFunc(p.Context.Only, func(only string) bool { return strings.HasPrefix(kind, only) })
	}
	if asked(fixAll) {
		plan, _, _ := refactor.SafeFixes(v.m, v.shot.findings())
		offer(i18n.T("Make every safe fix"), fixAll, plan)
	}
	if len(p.Context.Only) > 0 && !asked(quickFix) {
		return actions, nil
	}
	// Editors ask at each move of the cursor, so this does not wait for lint unless they show a finding there.
	if len(p.Context.Diagnostics) == 0 && !v.shot.linted.Load() {
		return actions, nil
	}
	for _, finding := range v.shot.findings() {
		if finding.At.File != v.file.Name || finding.At.Line <= p.Range.Start.Line || finding.At.Line > p.Range.End.Line+1 {
			continue
		}
		title, plan := refactor.QuickFix(v.m, finding)
		offer(title, quickFix, plan, v.diagnostic(finding))
		for _, symbol := range v.missing(finding) {
			title, plan := v.supply(symbol, finding.Paragraph)
			offer(title, quickFix, plan, v.diagnostic(finding))
		}
	}
	v.proposals(p.Range, func(title i18n.Text, plan *edit.Plan) { offer(title, quickFix, plan) })
	return actions, nil
}

// missing lists what could be created to mend a finding. In a condition, a name could be of three kinds.
func (v *view) missing(finding diag.Diagnostic) []refactor.Symbol {
	if finding.Name == "" {
		return nil
	}
	if finding.Rule == "broken-link" || finding.Rule == "frontmatter" {
		return []refactor.Symbol{{Kind: refactor.Paragraph, ID: finding.Name}}
	}
	for _, ref := range v.m.References {
		if finding.Rule != "unknown-name" || ref.At != finding.At {
			continue
		}
		symbols := []refactor.Symbol{refactor.SymbolOf(ref)}
		if clause, _ := clauseBefore(v.file.Text[:ref.At.Offset]); ref.Kind == refactor.Item && isCondition(clause) {
			symbols = append(symbols, refactor.Symbol{Kind: refactor.Codeword, ID: ref.ID}, refactor.Symbol{Kind: refactor.Discipline, ID: ref.ID})
		}
		return symbols
	}
	return nil
}

func (v *view) supply(symbol refactor.Symbol, from string) (i18n.Text, *edit.Plan) {
	title := i18n.T("Declare the item `%s`")
	switch symbol.Kind {
	case refactor.Paragraph:
		return i18n.T("Create paragraph %s").With(symbol.ID), refactor.CreateParagraph(v.m, symbol.ID, from)
	case refactor.Counter:
		title = i18n.T("Declare the counter `%s`")
	case refactor.Codeword:
		title = i18n.T("Declare the codeword `%s`")
	case refactor.Discipline:
		title = i18n.T("Declare the discipline `%s`")
	}
	return title.With(symbol.ID), refactor.Declare(v.m, symbol)
}
