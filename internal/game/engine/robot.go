package engine

import "gbtool/schema"

// ParkedFields is how many numbers of Sheet.Parked tell of one robot.
const ParkedFields = 3

// robot is the one being piloted.
func (t *turn) robot() *schema.Robot { return &t.Book.Robots[t.Robot-1] }

func (t *turn) changeRobot(e *schema.Effect) {
	if !t.Uses(schema.Defence) {
		return
	}
	t.touched |= DefenceGauge
	named := 1 + lookUp(t.Index.Robots, e.Name)
	//exhaustive:ignore // apply names them all
	switch e.Op {
	case schema.Pilot:
		if named != 0 {
			// A faulty stat block has no Defence, and must not leave the hero in a wreck.
			defence := max(t.Book.Robots[named-1].Defence, 1)
			t.board(named, defence, defence)
		}
	case schema.Remount:
		if e.Name == "" {
			named = t.Parked.At(t.Parked.Len() - ParkedFields)
		}
		if at := t.parkedAt(named); at >= 0 {
			t.board(named, t.Parked.At(at+1), t.Parked.At(at+2))
		}
	case schema.Become:
		t.become(named)
	case schema.Dismount:
		if at := t.Parked.Len(); t.Robot != 0 {
			t.Parked = t.Parked.With(at, t.Robot).With(at+1, t.Defence).With(at+2, t.InitialDefence)
			t.Robot, t.Defence, t.InitialDefence = 0, 0, 0
		}
	default:
		t.giveUpRobot()
	}
}

// become changes the robot's form. It keeps its Defence, and what is fixed to it.
func (t *turn) become(form int) {
	if t.Robot == 0 || form == 0 || t.parkedAt(form) >= 0 {
		return
	}
	for i := range t.Items.Len() {
		if t.Items.At(i) == Carried+t.Robot {
			t.Items = t.Items.With(i, Carried+form)
		}
	}
	t.Robot = form
}

func (t *turn) parkedAt(robot int) int {
	for at := 0; at < t.Parked.Len(); at += ParkedFields {
		if t.Parked.At(at) == robot {
			return at
		}
	}
	return -1
}

func (t *turn) board(robot, defence, initial int) {
	if t.Robot != robot {
		t.giveUpRobot()
	}
	if at := t.parkedAt(robot); at >= 0 {
		t.Parked = t.Parked.Without(at, at+ParkedFields)
	}
	t.Robot, t.Defence, t.InitialDefence = robot, defence, initial
}

// giveUpRobot leaves the robot for good, with what is fixed to it.
func (t *turn) giveUpRobot() {
	for i := range t.Items.Len() {
		if t.Robot != 0 && t.Items.At(i) == Carried+t.Robot {
			t.Items = t.Items.With(i, 0)
		}
	}
	t.touched |= DefenceGauge
	t.Robot, t.Defence, t.InitialDefence = 0, 0, 0
}

// WithoutRobot is a State after the piloted robot is lost.
func (g *Game) WithoutRobot(s State) State {
	t := turn{Game: g, State: s}
	t.giveUpRobot()
	return t.State
}

func (t *turn) destroyRobot() {
	t.tell(Event{Kind: Destroyed, Name: t.robot().ID})
	t.giveUpRobot()
}
