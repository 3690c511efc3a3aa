package compare

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gbtool/schema"
)

// term is a part of the graph without its places and its wording. A name in it has become the node that it stands for.
type term struct {
	text  string
	node  *node
	parts []term
	// unordered is set when the order of the parts means nothing.
	unordered bool
}

// key is equal for terms that mean the same, when name gives the same for nodes that do.
func (t term) key(name func(*node) string) string {
	if t.node != nil {
		return t.text + "@" + name(t.node)
	}
	if t.parts == nil {
		return t.text
	}
	keys := make([]string, len(t.parts))
	for i, part := range t.parts {
		keys[i] = part.key(name)
	}
	if t.unordered {
		slices.Sort(keys)
	}
	return t.text + "(" + strings.Join(keys, ",") + ")"
}

// shape is a term's key when nothing is known of its nodes but their kind.
func (t term) shape() string { return t.key(func(n *node) string { return string(n.kind) }) }

// eachNode visits the nodes that a term names, with the part that holds each.
func (t term) eachNode(visit func(holder term, n *node)) {
	for _, part := range t.parts {
		if part.node != nil {
			visit(t, part.node)
		}
		part.eachNode(visit)
	}
}

// wording holds the keys of the graph that only say how something is printed or was read. A secret's offset goes with the numbering.
var wording = []string{"at", "label", "abilities", "french", "aliases", "serial", "unread", "offset", "paragraph", "fork"}

// term goes through JSON, so that a field added to the graph is compared without being named here.
func (g *game) term(parts ...any) term {
	var value any
	encoded, _ := json.Marshal(parts) // the graph always encodes
	_ = json.Unmarshal(encoded, &value)
	return g.termOf("", "", value)
}

func (g *game) termOf(key, op string, value any) term {
	t := term{text: key + ":"}
	switch value := value.(type) {
	case []any:
		t.unordered = key == "tags" || key == "offers" || key == "faces" || key == "args" && (op == string(schema.And) || op == string(schema.Or))
		for _, element := range value {
			t.parts = append(t.parts, g.termOf(key, op, element))
		}
	case map[string]any:
		value = plainCondition(value, false)
		op, _ = value["op"].(string)
		for _, name := range slices.Sorted(maps.Keys(value)) {
			if !slices.Contains(wording, name) && (name != "name" || op != "") {
				t.parts = append(t.parts, g.termOf(name, op, value[name]))
			}
		}
	case string:
		t.node = g.named(key, op, value)
		if t.node == nil {
			t.text += value
		}
	case float64:
		t.text += strconv.Itoa(int(value))
	case bool:
		t.text += strconv.FormatBool(value)
	}
	return t
}

// named is the node that a string of the graph stands for, or nil for one of gbtool's own words.
func (g *game) named(key, op, id string) *node {
	switch {
	case key == "to" && id != "^", key == "name" && op == string(schema.Visited):
		if g.byID[paragraph][id] == nil {
			return g.node(missing, "")
		}
		return g.byID[paragraph][id]
	case key == "tags", key == "against", key == "name" && op == string(schema.RobotTag):
		return g.node(tag, id)
	case key == "enemy":
		return g.node(enemy, id)
	case key != "name" && key != "test" && key != "score" && key != "force" && key != "id":
		return nil
	case slices.Contains([]string{string(schema.Pilot), string(schema.Remount), string(schema.Become), string(schema.IsPiloting)}, op):
		return g.byID[robot][id]
	case op == string(schema.CellOf):
		return g.byID[table][id]
	case op == string(schema.FoeOf), op == string(schema.AllyOf), key == "id":
		return g.byID[figure][id]
	case op == string(schema.FactOf):
		return nil
	}
	return g.byID[thing][id]
}

var opposites = map[any]string{
	"<": ">=", ">=": "<", ">": "<=", "<=": ">", "=": "!=", "!=": "=", string(schema.And): string(schema.Or), string(schema.Or): string(schema.And),
}

// plainCondition writes each condition one way only: "not" goes inwards, and "more than 4" becomes "at least 5". Anything else is left as it is.
func plainCondition(c map[string]any, negated bool) map[string]any {
	args, _ := c["args"].([]any)
	//exhaustive:ignore // any other has one form only
	switch op, _ := c["op"].(string); schema.ConditionOp(op) {
	case schema.Not:
		inner, _ := args[0].(map[string]any)
		return plainCondition(inner, !negated)
	case schema.And, schema.Or:
		if negated {
			op = opposites[op]
		}
		var all []any
		for _, arg := range args {
			inner, _ := arg.(map[string]any)
			inner = plainCondition(inner, negated)
			if nested, _ := inner["args"].([]any); inner["op"] == op {
				all = append(all, nested...)
			} else {
				all = append(all, inner)
			}
		}
		return map[string]any{"op": op, "args": all}
	case schema.CounterIs, schema.ScoreIs:
		compare, _ := c["compare"].(string)
		value, _ := c["value"].(float64)
		if negated {
			compare = opposites[compare]
		}
		if strict := map[string]string{">": ">=", "<=": "<"}[compare]; strict != "" {
			compare, value = strict, value+1
		}
		return map[string]any{"op": op, "name": c["name"], "compare": compare, "value": value}
	}
	if negated {
		c = maps.Clone(c)
		c["negated"] = true
	}
	return c
}
