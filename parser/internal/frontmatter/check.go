package frontmatter

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/system"
	"gbtool/schema"
)

// frenchKeys are the keys that a French writer is likely to try.
var frenchKeys = map[string]string{
	"titre": "title", "auteur": "author", "autrice": "author", "langue": "lang", "language": "lang", "regles": "rules", "debut": "start", "depart": "start",
	"heros": "hero", "objets": "items", "compteurs": "counters", "mots-codes": "codewords", "nom": "name", "habilete": "skill", "chance": "luck",
	"couverture": "cover", "resume": "description", "soigne": "heals", "systeme": "system", "totaux": "scores", "caracteristiques": "scores", "adversaires": "enemies",
	"combat": "fight", "toujours": "always", "sac": "bag", "assaut": "round", "mortel": "fatal", "cache": "hidden", "des": "dice", "cout": "cost",
	"dedicace": "dedication", "ordre": "order", "impression": "print", "format": "trim", "papier": "paper", "police": "font", "corps": "font_size", "couleur": "colour",
}

var typeNames = map[string]i18n.Text{
	"object": i18n.T("`key: value` pairs"), "array": i18n.T("a list such as `[a, b]`"),
	"string": i18n.T("text"), "integer": i18n.T("a whole number"),
	"boolean": i18n.T("`true` or `false`"),
}

// check reports each violation of the schema, and marks its value as invalid.
func (f *Frontmatter) check() {
	for _, v := range validate(f.root.value()) {
		n := f.root
		for _, key := range v.Path {
			if i := slices.IndexFunc(n.children, func(child *node) bool { return child.key == key }); i >= 0 {
				n = n.children[i]
			}
		}
		if n.invalid || f.allows(v, n) {
			continue
		}
		n.invalid = true
		if v.Keyword == "additionalProperties" {
			f.reportUnknown(n, v.Allowed)
			continue
		}
		name, at := cmp.Or(strings.Join(v.Path, "."), "---"), n.at
		if n.tag == "!!null" {
			at = n.keyAt
		}
		if isRuleLine(v.Path) && v.Keyword == "type" {
			f.list.Fault("frontmatter", at,
				i18n.T("This rule is not written as the frontmatter needs it."),
				i18n.T("Give each rule a line that starts with a dash, with no braces and no colon: `- each round; stamina -1`."))
			continue
		}
		fault := f.list.Fault("frontmatter", at,
			i18n.T("`%s` cannot have this value.").With(name),
			i18n.T("It takes %s.").With(expected(v)))
		if name == "rules" && strings.HasSuffix(n.string(), ".yaml") {
			fault.Help = i18n.T("Write `%s` instead.").With("system: " + n.string())
		} else if v.Keyword == "enum" {
			prefix := slices.IndexFunc(v.Allowed, func(allowed string) bool { return strings.HasPrefix(fold.String(n.text), allowed) })
			if prefix >= 0 {
				fault.Suggest(at, v.Allowed[prefix])
			} else if len(n.text) > 2 {
				fault.Suggest(at, fold.Nearest(n.text, v.Allowed))
			}
		}
	}
	if f.root.invalid {
		f.root = nil
	}
}

// isRuleLine reports whether a path leads to a list of house rules, or into one.
func isRuleLine(path []string) bool {
	return len(path) > 0 && path[0] == "always" || len(path) > 1 && path[0] == "fight" && path[1] == "round"
}

func (f *Frontmatter) reportUnknown(n *node, allowed []string) {
	nearest := fold.Nearest(cmp.Or(frenchKeys[fold.ID(n.key)], n.key), allowed)
	help := i18n.T("The settings are: %s.").With(strings.Join(allowed, ", "))
	if list := f.listAbove(n, allowed); list != "" && nearest == "" {
		help = i18n.T("If it belongs under `%s`, put spaces before it, so that it lines up with the others there.").With(list)
	}
	fault := f.list.Fault("frontmatter", n.keyAt, i18n.T("`%s` is not a setting that gbtool knows here.").With(n.key), help)
	fault.Suggest(n.keyAt, nearest)
}

// listAbove is the list of declarations that n would have joined, had it been indented, or "".
func (f *Frontmatter) listAbove(n *node, settings []string) string {
	for i := slices.Index(f.root.children, n) - 1; i >= 0; i-- {
		key := f.root.children[i].key
		if slices.Contains([]string{"items", "counters", "scores", "tests", "tables"}, key) {
			return key
		}
		if slices.Contains(settings, key) {
			break
		}
	}
	return ""
}

// allows is for what the schema cannot know: the book's own scores, and which systems are built in.
func (f *Frontmatter) allows(v violation, n *node) bool {
	if len(v.Path) == 2 && v.Path[0] == "hero" && v.Keyword == "additionalProperties" {
		return f.root.get("scores") != nil || f.root.get("system") != nil
	}
	return slices.Equal(v.Path, []string{"rules"}) && system.File(schema.Rules(n.string())) != nil
}

func expected(v violation) i18n.Text {
	switch v.Keyword {
	case "enum":
		return i18n.T("one of: %s").With(strings.Join(v.Allowed, ", "))
	case "minimum":
		return i18n.T("%s or more").With(v.Allowed[0])
	case "maximum":
		return i18n.T("%s or less").With(v.Allowed[0])
	case "maxItems":
		return i18n.T("at most %s lines").With(v.Allowed[0])
	case "pattern":
		if v.Path[len(v.Path)-1] == "max" {
			return i18n.T("`initial`, `none` or a number")
		}
		return i18n.T("a number, or dice such as `1d6+6`")
	case "type":
		var names []i18n.Text
		for _, name := range v.Allowed {
			if text, ok := typeNames[name]; ok {
				names = append(names, text)
			}
		}
		return i18n.Join(names, i18n.T(" or "))
	}
	return typeNames["string"]
}

// CheckChapter reports the settings that only the book's first file may hold.
func (f *Frontmatter) CheckChapter(firstFile string) {
	for _, n := range f.root.all() {
		if compiledSchema().Properties[n.key] != nil && !slices.Contains([]string{"id", "title", "publish", "date", "keywords"}, n.key) {
			f.list.Fault("frontmatter", n.keyAt,
				i18n.T("`%s` is a setting of the whole book, but this is not its first file.").With(n.key),
				i18n.T("Move it to the frontmatter of %s.").With(firstFile))
		}
	}
}
