package prove

import (
	"slices"

	"gbtool/internal/game/engine"
)

// fightMemory is what the engine carries from one fight to another. The one cell of duelVar holds its number.
type fightMemory struct {
	duel  engine.Duel
	facts engine.Facts
	scars engine.Ints
}

func (m *model) memoryOf(s sheet) fightMemory { return m.memories[s.get(duelVar.at(0))] }

func (m *model) withMemory(s sheet, memory fightMemory) sheet {
	number, known := m.memoryNumbers[memory]
	if !known {
		number = len(m.memories)
		m.memoryNumbers[memory], m.memories = number, append(m.memories, memory)
	}
	return s.with(duelVar.at(0), number)
}

// endDuel keeps only the wounds of enemies who are met again.
func (m *model) endDuel(s sheet) sheet {
	return m.withMemory(s, fightMemory{scars: m.memoryOf(s).scars})
}

// pause is all that decides how a paragraph goes on from some moment.
type pause struct {
	paragraph int
	moment
	results engine.Ints
}

func (v *visit) pauseAt(m moment) pause {
	key := pause{paragraph: v.paragraph, moment: moment{sheet: m.sheet, step: m.step, gone: m.gone, cut: m.cut, spent: m.spent}}
	for step, result := range v.results[:m.step] {
		key.results = key.results.With(step, engine.PackResult(result.Kind, result.N))
	}
	return key
}

// repeatAssault goes back to the paragraph's last assault, unless that has been played from the same moment.
func (v *visit) repeatAssault(m moment) {
	m.step--
	for v.p.Steps[m.step].Fight == nil || v.results[m.step].Kind == "" {
		m.step--
	}
	if m.cut > m.step {
		m.cut = 0
	}
	key := v.pauseAt(m)
	if v.repeated == nil {
		v.repeated = map[pause]bool{}
	}
	if !v.repeated[key] {
		v.repeated[key] = true
		results := slices.Clone(v.results)
		v.face(m)
		copy(v.results, results)
	}
}
