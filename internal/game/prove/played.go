package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// fightPlays is a fight about to start, and the plays of it that are wanted.
type fightPlays struct {
	from engine.State
	engine.Plays
}

// endingsOf asks the engine only once for each. A throw of its dice costs about as much as a move.
func (v *visit) endingsOf(from *engine.State, plays engine.Plays) engine.Endings {
	key := fightPlays{*from, plays}
	endings, played := v.endings[key]
	if !played {
		endings = v.game.Endings(*from, plays)
		v.endings[key] = endings
		v.throws -= endings.Work
	}
	return endings
}

// mostThrowsAtAFight is how many throws may be spent on bounding one fight, over a whole book's searches. After that it ends anyhow.
const mostThrowsAtAFight = 20_000

// boundFight ends a fight in no fewer ways than any hero can who has the sheet, or the same with less Stamina, Luck or Defence.
func (v *visit) boundFight(m moment, fight *schema.Fight, possible []schema.FightRuleKind) {
	needs := v.needs
	v.needs = nil
	from, known := v.strongestState(m, fight)
	v.needs = needs
	// Nearly every fight can be won without a wound. The engine then has little to rule out, at a far greater cost.
	simple := !v.game.Remembers() && !slices.ContainsFunc(v.stakesOf(fight).written, v.follows)
	if !known || v.throwsSpent[fight] >= mostThrowsAtAFight || simple && v.seemsWinnableUnhurt(&from, fight) {
		v.endAnyhow(m, fight, possible, everyExit)
		return
	}
	left := v.throws
	endings := v.endingsOf(&from, engine.AnyLuck)
	v.throwsSpent[fight] += left - v.throws
	if endings.Partial {
		v.endAnyhow(m, fight, possible, everyExit)
		return
	}
	// A search must follow all this for the engine to play the fight there too.
	v.followsAllAbout(m.sheet, fight)
	for _, x := range v.stakesOf(fight).written {
		v.dependsOn(x, high)
	}
	v.endAs(m, fight, &from, endings)
	// A hero with fewer points falls sooner, perhaps before another exit ends the fight.
	if slices.ContainsFunc(fight.Exits, isFall) {
		v.endAnyhow(m, fight, possible, falls)
	}
}

// matchup is a hero, less their wounds, and the figures of an enemy, less its points.
type matchup struct {
	hero  engine.Sheet
	skill int
	speed schema.Speed
}

// seemsWinnableUnhurt reports whether a fight, or one just like it, can be won without a wound. A wrong yes only rules less out.
func (v *visit) seemsWinnableUnhurt(from *engine.State, fight *schema.Fight) bool {
	enemy := &v.p.Enemies[fight.Enemies[0]]
	usual := len(fight.Enemies) == 1 && fight.Rules == nil && !fight.Manual && enemy.Figures == nil && enemy.Tags == nil && len(v.p.Enemies) == 1 &&
		!slices.ContainsFunc(fight.Exits, func(e schema.Exit) bool { return e.Kind != schema.Win && e.Kind != schema.Flee && !isFall(e) })
	key := matchup{from.Sheet, enemy.Skill, enemy.Speed}
	key.hero.Stamina, key.hero.Defence = 0, 0
	if usual && v.winsUnhurt[key] {
		return true
	}
	winsUnhurt := v.endingsOf(from, engine.UnhurtWin).States != nil
	if usual {
		v.winsUnhurt[key] = winsUnhurt
	}
	return winsUnhurt
}

// strongestState is stateOf, where nothing that the search guesses or does not know could make the hero do better.
func (v *visit) strongestState(m moment, fight *schema.Fight) (s engine.State, known bool) {
	stakes := v.stakesOf(fight)
	// The engine is not told of parked robots, nor of what the reader could use once the first rules are played.
	mayPrepare := v.game.HasRulesAt(fight, schema.AtStart) && (v.supplies != nil || v.anyTime != nil)
	// Its tests of Luck are free, which is only a bound if they are paid for in Luck.
	paysOtherwise := v.game.System.Fight.Luck && v.game.TestOf(&schema.Step{Test: schema.Luck}).Test != schema.Luck
	if stakes.forms != nil || mayPrepare || paysOtherwise || !v.followsAllAbout(m.sheet, fight) {
		return s, false
	}
	for _, x := range slices.Concat([]variable{skillVar, bonusVar, staminaVar, woundedScore(m.sheet)}, stakes.written, v.fightAids) {
		value, _, known := scoreOf(m.sheet, x)
		if !known || x >= firstName && value < 0 {
			return s, false
		}
	}
	return v.stateOf(m, fight)
}

// followsAllAbout reports whether the search follows everything that can decide a fight.
func (v *visit) followsAllAbout(s sheet, fight *schema.Fight) bool {
	all := v.knowsEnough(fight)
	for _, x := range append([]variable{skillVar, bonusVar}, v.fightAids...) {
		all = (x == skillVar && !v.game.Uses(schema.Skill) || v.reads(x)) && all
	}
	for _, x := range [...]variable{staminaVar, woundedScore(s)} {
		v.dependsOn(x, high)
		all = all && v.follows(x)
	}
	return all
}

// playFight has the engine play a fight from what the search knows of the sheet.
func (v *visit) playFight(m moment, fight *schema.Fight) {
	from, known := v.stateOf(m, fight)
	if !known {
		return
	}
	plays := engine.AnyWounds
	if vital := woundedScore(m.sheet); v.level == playingTactics {
		plays = engine.AnyTactics
	} else if v.level == playingUnhurt || v.sides(vital)&low == 0 || slices.Contains(v.idleScores, vital) {
		plays = engine.Healthiest
	}
	if plays == engine.Healthiest && v.onlyWounds(fight) {
		// No other play of such a fight can lead anywhere new, and a crowd has thousands.
		if unhurt := v.endingsOf(&from, engine.UnhurtWin); unhurt.States != nil {
			v.endAs(m, fight, &from, unhurt)
			return
		}
	}
	if v.tracing && plays != engine.AnyTactics && !v.game.Remembers() {
		// Most plays win their fights. If this one goes on so, no other ending leaves a healthier hero.
		v.passed = false
		v.endAs(m, fight, &from, v.endingsOf(&from, engine.UnhurtWin))
		if v.halted() || v.passed && plays == engine.Healthiest && v.stakesOf(fight).written == nil {
			return
		}
	}
	endings := v.endingsOf(&from, plays)
	if won := v.endAs(m, fight, &from, endings); endings.Partial && !won && v.mode == asRead {
		// A crowd too large to search is taken to be beatable.
		v.end(m, Result{Kind: schema.Win}, false)
	}
}

// onlyWounds reports whether a fight can do nothing but wound the hero, and be won.
func (v *visit) onlyWounds(fight *schema.Fight) bool {
	hasOtherExit := slices.ContainsFunc(fight.Exits, func(exit schema.Exit) bool { return exit.Kind != schema.Win })
	return !hasOtherExit && !v.game.Remembers() && !v.game.Watchful && v.stakesOf(fight).written == nil && v.stakesOf(fight).forms == nil
}

// endAs plays on from each way in which the engine ended a fight.
func (v *visit) endAs(m moment, fight *schema.Fight, from *engine.State, endings engine.Endings) (won bool) {
	if endings.Flees {
		v.see(m, sight{kind: outran, step: m.step})
	}
	for i := 0; i < len(endings.States) && v.spend(); i++ {
		s, after := &endings.States[i], m
		kind, n := s.Result(m.step)
		after.sheet, won = v.sheetOf(m.sheet, from, s, fight), won || kind == schema.Win
		if force, declared := v.game.Index.Counters[v.game.System.Fight.Force]; declared && s.Counters.At(force) < from.Counters.At(force) {
			after = v.tell(after, Event{Used: v.game.System.Fight.Force})
		}
		if s.Luck < from.Luck && v.level == playingTactics {
			after = v.tell(after, Event{TestsLuck: true})
		}
		if kind == "" {
			v.jump(after, v.book.Paragraphs[s.Paragraph].ID)
			continue
		}
		after.cut, after.duelling = s.Cut, s.Duel.Foe != "" || kind == engine.Survived
		v.conclude(after, Result{kind, n})
	}
	return won
}

// woundedScore is the score that wounds come off.
func woundedScore(s sheet) variable {
	if s.get(piloted) != 0 {
		return defenceVar
	}
	return staminaVar
}

// stateOf is the engine's State for a moment, with only what the fight can tell. A score that is not known is the best that it can be.
func (v *visit) stateOf(m moment, fight *schema.Fight) (s engine.State, known bool) {
	s.Place = engine.Place{Paragraph: v.paragraph, Step: m.step, Gone: m.gone, Cut: m.cut}
	s.Results = v.pauseAt(m).results
	memory, stakes := v.memoryOf(m.sheet), v.stakesOf(fight)
	s.Robot, s.Duel, s.Facts, s.Scars = m.sheet.get(piloted), memory.duel, memory.facts, memory.scars
	for _, x := range engineScores {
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
		always := x == skillVar || x == bonusVar || x == woundedScore(m.sheet) || x == staminaVar || x == luckVar && v.level == playingTactics
		if always || x != defenceVar && slices.Contains(stakes.read, x) || slices.Contains(stakes.written, x) {
			now, first := scoreFields(&s, x)
			*now, *first = value, initial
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
	return slices.DeleteFunc(slices.Concat(stakes.read, stakes.written, v.fightAids), func(x variable) bool { return x < firstName })
}

// engineScores are the variables that have fields of their own in the engine's State.
var engineScores = [...]variable{skillVar, fateVar, bonusVar, staminaVar, luckVar, defenceVar}

func scoreFields(s *engine.State, x variable) (value, initial *int) {
	switch x {
	case skillVar:
		return &s.Skill, &s.InitialSkill
	case bonusVar:
		return &s.FootBonus, &s.PilotBonus
	case staminaVar:
		return &s.Stamina, &s.InitialStamina
	case luckVar:
		return &s.Luck, &s.InitialLuck
	case defenceVar:
		return &s.Defence, &s.InitialDefence
	default:
		return &s.Fate, new(int)
	}
}

func (m *model) put(s *engine.State, x variable, value, initial int) {
	//exhaustive:ignore // only what is a variable comes here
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
	//exhaustive:ignore // only what is a variable comes here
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
	for _, x := range engineScores {
		old, oldInitial := scoreFields(from, x)
		value, initial := scoreFields(to, x)
		changed := *value != *old || *initial != *oldInitial
		if _, _, known := scoreOf(s, x); changed && (x != defenceVar || to.Robot != 0) && v.follows(x) && known {
			s = withScore(s, x, *value, *initial)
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
