package engine

// Gauges is a set of the figures that change most often. A solver keeps them out of its graph, as the axes of arrays.
type Gauges uint8

// The gauges. CounterGauge is one counter of the solver's choosing.
const (
	StaminaGauge Gauges = 1 << iota
	LuckGauge
	DefenceGauge
	CounterGauge
)
