package prove

import (
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// The cells of robotVar. The slots of parkedVar are robots, and hold the order in which they were parked.
const (
	// piloted is 1 plus the index of the robot, and 0 on foot.
	piloted = cell(robotVar) << slotBits
	// robotDoubted is set after an unread choice, which may be open only to some robots.
	robotDoubted = piloted + 1
)

// mostRobots is how many have room in the slots of defenceVar.
const mostRobots = 1<<slotBits/scoreSlots - 1

func (m *model) robot(s sheet) *schema.Robot {
	if robot := s.get(piloted); robot != 0 {
		return &m.book.Robots[robot-1]
	}
	return nil
}

func (v *visit) changeRobot(s sheet, e *schema.Effect, then func(sheet)) {
	robot, declared := v.game.Index.Robots[e.Name]
	switch {
	case e.Op == schema.Abandon:
		then(v.giveUpRobot(s))
	case e.Op == schema.Become && declared:
		if parked := v.reads(parkedVar) && s.get(parkedVar.at(robot+1)) != 0; !parked {
			then(v.become(s, robot+1))
		}
		if !v.follows(parkedVar) || s.get(parkedVar.at(robot+1)) != 0 {
			then(s)
		}
	case e.Op == schema.Dismount:
		if robot := s.get(piloted); robot != 0 && v.follows(parkedVar) {
			s = s.with(parkedVar.at(robot), s.get(parkedVar.at(v.lastParked(s)))+1)
		}
		then(s.without(robotVar))
	case e.Op == schema.Pilot && declared:
		s = v.board(s, robot+1)
		if v.follows(defenceVar) {
			defence := max(v.book.Robots[robot].Defence, 1)
			s = withScore(s, defenceVar, defence, defence)
		}
		then(s)
	case e.Op == schema.Remount && (declared || e.Name == ""):
		wanted := 0
		if declared {
			wanted = robot + 1
		}
		v.remount(s, wanted, then)
	default:
		then(s)
	}
}

// become changes the form of the robot being piloted, which keeps its Defence and what is fixed to it.
func (v *visit) become(s sheet, form int) sheet {
	robot := s.get(piloted)
	if robot == 0 || robot == form {
		return s
	}
	for x := firstName; int(x) < len(v.names); x++ {
		if v.names[x].fixed && s.get(x.at(0)) == engine.Carried+robot {
			s = s.with(x.at(0), engine.Carried+form)
		}
	}
	for slot := range scoreSlots {
		from, to := defenceVar.at(robot*scoreSlots+slot), defenceVar.at(form*scoreSlots+slot)
		s = s.with(to, s.get(from)).with(from, 0)
	}
	return s.with(piloted, form)
}

// remount boards a parked robot: the last one parked, if wanted is 0.
func (v *visit) remount(s sheet, wanted int, then func(sheet)) {
	if !v.reads(parkedVar) {
		for robot := 1; robot <= len(v.book.Robots); robot++ {
			if wanted == 0 || wanted == robot {
				then(v.board(s, robot))
			}
		}
		then(s)
		return
	}
	if wanted == 0 {
		wanted = v.lastParked(s)
	}
	if s.get(parkedVar.at(wanted)) != 0 {
		s = v.board(s, wanted)
	}
	then(s)
}

func (v *visit) lastParked(s sheet) (last int) {
	for robot := 1; robot <= len(v.book.Robots); robot++ {
		if s.get(parkedVar.at(robot)) > s.get(parkedVar.at(last)) {
			last = robot
		}
	}
	return last
}

func (v *visit) board(s sheet, robot int) sheet {
	if s.get(piloted) != robot {
		s = v.giveUpRobot(s)
	}
	if rank := s.get(parkedVar.at(robot)); rank != 0 {
		for other := 1; other <= len(v.book.Robots); other++ {
			if later := s.get(parkedVar.at(other)); later > rank {
				s = s.with(parkedVar.at(other), later-1)
			}
		}
	}
	return s.with(parkedVar.at(robot), 0).without(robotVar).with(piloted, robot)
}

// giveUpRobot leaves the robot for good, with what is fixed to it.
func (v *visit) giveUpRobot(s sheet) sheet {
	if robot, before := s.get(piloted), s; robot != 0 {
		s = withScore(s, defenceVar, 0, 0).only(func(x variable) bool {
			return !v.names[x].fixed || before.get(x.at(0)) != engine.Carried+robot
		})
	}
	return s.without(robotVar)
}
