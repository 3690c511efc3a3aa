package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// throwsAMove is how many throws of the engine's dice cost one move of a search's budget.
const throwsAMove = 64

// playFight has the engine play a fight from what the search knows of the sheet.
func (v *visit) playFight(m moment, fight *schema.Fight) {
	from, known := v.stateOf(m, fight)
	if !known {
		return
	}
	endings, played := v.endings[from]
	if !played {
		endings = v.game.Endings(from, slices.Contains(v.idleScores, points(m.sheet)))
		v.endings[from] = endings
		v.budget -= endings.Work / throwsAMove * count(!v.tracing)
	}
	if endings.Flees {
		v.see(m, sight{kind: outran, step: m.step})
	}
	won := false
	for i := 0; i < len(endings.States) && v.spend(); i++ {
		s, after := &endings.States[i], m
		kind, n := s.Result(m.step)
		after.sheet, won = v.sheetOf(m.sheet, &from, s, fight), won || kind == schema.Win
		if force, declared := v.game.Index.Counters[v.game.System.Fight.Force]; declared && s.Counters.At(force) < from.Counters.At(force) {
			after = v.tell(after, Event{Used: v.game.System.Fight.Force})
		}
		if kind == "" {
			v.jump(after, v.book.Paragraphs[s.Paragraph].ID)
			continue
		}
		after.cut, after.duelling = s.Cut, s.Duel.Foe != "" || kind == engine.Survived
		v.conclude(after, Result{kind, n})
	}
	if endings.Partial && !won && v.mode == asRead {
		// A crowd too large to search is taken to be beatable.
		v.end(m, Result{Kind: schema.Win}, false)
	}
}

// points is the score that wounds come off.
func points(s sheet) variable {
	if s.get(piloted) != 0 {
		return defenceVar
	}
	return staminaVar
}

// stateOf is the engine's State for a moment, with only what the fight can tell. A score that is not known is the best that it can be.
func (v *visit) stateOf(m moment, fight *schema.Fight) (s engine.State, known bool) {
	s.Place = engine.Place{Paragraph: v.paragraph, Step: m.step, Gone: m.gone, Cut: m.cut}
	for step, result := range v.results[:m.step] {
		s.Results = s.Results.With(step, engine.PackResult(result.Kind, result.N))
	}
	memory, stakes := v.memoryOf(m.sheet), v.stakesOf(fight)
	s.Robot, s.Duel, s.Facts, s.Scars = m.sheet.get(piloted), memory.duel, memory.facts, memory.scars
	for x, fields := range scoreFields(&s) {
		value, initial, isKnown := scoreOf(m.sheet, x)
		if !v.follows(x) || !isKnown {
			value = v.names[x].start * count(x != fateVar)
			if robot := v.robot(m.sheet); x == defenceVar && robot != nil {
				value = max(robot.Defence, 1)
			}
			initial = value
		}
		if !isKnown && slices.Contains(stakes.read, x) {
			return s, false
		}
		if x == skillVar || x == points(m.sheet) || x == staminaVar || x != defenceVar && slices.Contains(stakes.read, x) || slices.Contains(stakes.written, x) {
			*fields[0], *fields[1] = value, initial
		}
	}
	for _, x := range v.atStake(fight) {
		value := m.sheet.get(x.at(0))
		if !v.follows(x) {
			continue
		}
		if value == unknown && v.names[x].op != schema.CounterIs || value < 0 && v.names[x].op == schema.CounterIs {
			if slices.Contains(stakes.read, x) || slices.Contains(stakes.written, x) {
				return s, false
			}
			continue
		}
		v.put(&s, x, value, m.sheet.get(x.at(1)))
	}
	return s, true
}

// atStake lists the names that a fight reads or writes, with those that every fight may.
func (v *visit) atStake(fight *schema.Fight) []variable {
	stakes := v.stakesOf(fight)
	return slices.DeleteFunc(slices.Concat(stakes.read, stakes.written, v.arms), func(x variable) bool { return x < firstName })
}

// scoreFields gives each score's value and Initial value.
func scoreFields(s *engine.State) map[variable][2]*int {
	return map[variable][2]*int{
		skillVar: {&s.Skill, &s.InitialSkill}, staminaVar: {&s.Stamina, &s.InitialStamina}, luckVar: {&s.Luck, &s.InitialLuck},
		fateVar: {&s.Fate, new(int)}, defenceVar: {&s.Defence, &s.InitialDefence},
	}
}

func (m *model) put(s *engine.State, x variable, value, initial int) {
	switch index, id := &m.game.Index, m.names[x].id; m.names[x].op {
	case schema.CounterIs:
		s.Counters, s.Initials = s.Counters.With(index.Counters[id], value), s.Initials.With(index.Counters[id], initial)
	case schema.HasItem:
		s.Items = s.Items.With(index.Items[id], value)
	case schema.HasCodeword:
		s.Codewords = s.Codewords.With(index.Codewords[id], value != 0)
	case schema.HasDiscipline:
		s.Disciplines = s.Disciplines.With(index.Disciplines[id], value != 0)
	default:
		s.Visited = s.Visited.With(index.Paragraphs[id], value != 0)
	}
}

func (m *model) take(s *engine.State, x variable) (value, initial int) {
	switch index, id := &m.game.Index, m.names[x].id; m.names[x].op {
	case schema.CounterIs:
		return s.Counters.At(index.Counters[id]), s.Initials.At(index.Counters[id])
	case schema.HasItem:
		return s.Items.At(index.Items[id]), 0
	case schema.HasCodeword:
		return count(s.Codewords.Has(index.Codewords[id])), 0
	case schema.HasDiscipline:
		return count(s.Disciplines.Has(index.Disciplines[id])), 0
	default:
		return count(s.Visited.Has(index.Paragraphs[id])), 0
	}
}

// sheetOf carries onto a sheet what a fight changed.
func (v *visit) sheetOf(s sheet, from, to *engine.State, fight *schema.Fight) sheet {
	if to.Robot == 0 {
		s = v.giveUpRobot(s)
	} else {
		s = v.become(s, to.Robot)
	}
	before := scoreFields(from)
	for x, fields := range scoreFields(to) {
		changed := *fields[0] != *before[x][0] || *fields[1] != *before[x][1]
		if _, _, known := scoreOf(s, x); changed && (x != defenceVar || to.Robot != 0) && v.reads(x) && known {
			s = withScore(s, x, *fields[0], *fields[1])
		}
	}
	for _, x := range v.atStake(fight) {
		old, oldInitial := v.take(from, x)
		if value, initial := v.take(to, x); (value != old || initial != oldInitial) && v.follows(x) {
			s = s.with(x.at(0), value).with(x.at(1), initial)
		}
	}
	return v.withMemory(s, fightMemory{to.Duel, to.Facts, to.Scars})
}
