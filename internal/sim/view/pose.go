package view

import (
	"cmp"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/lead"
	"colony/internal/sim/system"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Pose names one animation of a sprite.
type Pose string

// The poses of creatures. Everything else can stand too.
const (
	Stand     Pose = "stand"
	Walk      Pose = "walk"
	Climb     Pose = "climb"
	Jump      Pose = "jump" // while it rises
	Fall      Pose = "fall"
	Grapple   Pose = "grapple"
	Swim      Pose = "swim"
	Fly       Pose = "fly"
	Work      Pose = "work"
	WindingUp Pose = "wind_up"
	Strike    Pose = "strike"
	Lunge     Pose = "lunge"
	Throwing  Pose = "throw" // or shooting
	Hurt      Pose = "hurt"
	Thrown    Pose = "thrown"
	Sleep     Pose = "sleep"
	Downed    Pose = "downed"
)

// The poses of buildings and items.
const (
	On      Pose = "on"
	Working Pose = "working"
	Pile    Pose = "pile"
	Roll    Pose = "roll"
)

// Posture is how a figure holds itself.
type Posture struct {
	Pose       Pose
	ActionPose string // the id of the action that it is carrying out, which wins if its sprite has such a pose
	Facing     int    // -1 is left and 1 is right; zero if nothing turns it
	Pitch      int    // of its work, its foe or its flight: eighths of a turn below the level
	Frozen     bool   // it holds the first frame, as one does who rests on a ladder

	labour  string // that it is doing
	inFight bool
}

// How many ticks a blow shows in the pose of the one who gives it, and of the one who takes it.
const strikeTicks, hurtTicks = 3, 2

// postureOfThing is for a building, an item or a missile.
func postureOfThing(s *system.Set, f *Figure) Posture {
	body, _ := s.Physics.State(f.ID)
	p := Posture{Pose: Stand}
	if action := s.Minds.Doing(f.ID); action != nil {
		p.ActionPose = action.Name
	}
	switch {
	case f.Kind.Class == world.Missile && len(f.Trail) > 0:
		flight := f.Pos.Sub(f.Trail[max(0, len(f.Trail)-2)])
		p.Facing = flight.X.Sign()
		p.Pitch = pitchOf(flight)
	case f.Working, body.Deck && body.Velocity != fixed.Vec{}:
		p.Pose = Working
	case f.On:
		p.Pose = On
	case body.Round && body.Velocity.X != 0:
		p.Pose = Roll
		p.Facing = body.Velocity.X.Sign()
	case f.Count > 1:
		p.Pose = Pile
	}
	return p
}

// pitchOf returns the eighth of a turn that is nearest to a direction, from -2 for up to 2 for down.
func pitchOf(v fixed.Vec) int {
	across, down := max(v.X, -v.X), max(v.Y, -v.Y)
	switch {
	case 5*down <= 2*across:
		return 0
	case 5*across <= 2*down:
		return 2 * v.Y.Sign()
	default:
		return v.Y.Sign()
	}
}

// postureOfCreature asks first what is being done to a creature, then how it moves, and last what it does where it is.
func postureOfCreature(s *system.Set, f *Figure) Posture {
	body, _ := s.Physics.State(f.ID)
	step, stepping := s.Walkers.Taking(f.ID)
	profile := s.Walkers.Profile(f.ID)
	dash, dashing := s.Combat.Dashing(f.ID)
	p := Posture{inFight: f.Fights}
	wasThrown := f.Took != nil && f.Took.Thrown
	switch {
	case body.Reeling && f.Took == nil && hasActionPose(s, f):
		p.Pose = Lunge
		p.ActionPose = s.Minds.Doing(f.ID).Name
		p.Facing = body.Velocity.X.Sign()
	case body.Reeling:
		p.Pose = Thrown
		if body.Grounded && !wasThrown {
			p.Pose = Hurt
		}
		p.Frozen = body.Grounded && wasThrown
		p.Facing = -body.Velocity.X.Sign()
	case s.Life.Downed(f.ID):
		p.Pose = Downed
	case !profile.Fly && isAfloat(s, f.ID, body, stepping):
		p.Pose = Swim
	case dashing:
		p = postureOfDash(dash)
	case wasThrown && !stepping && f.WindUp == nil && (f.Gave == nil || f.Gave.Tick <= f.Took.Tick):
		// It lies where it has landed until it does something.
		p.Pose = Thrown
		p.Frozen = body.Grounded
		p.Facing = (f.Took.Attacker.Pos.X - f.Pos.X).Sign()
	case stepping:
		p.Pose = poseOfStep(f, step, body)
		p.Facing = cmp.Compare(step.To.X, step.From.X)
	case !body.Grounded:
		p.Pose = airborne(body)
		p.Facing = body.Velocity.X.Sign()
	default:
		p.rest(s, f, profile.Fly, body)
	}
	if p.Pose == Stand || p.Pose == Walk || p.Pose == Fly || p.Pose == Climb && p.Frozen {
		p.fight(s, f)
	}
	return p
}

// hasActionPose reports whether a creature's sprite draws the action that it runs. A body reels from
// its own charge as it does from a blow, and only such a pose tells them apart.
func hasActionPose(s *system.Set, f *Figure) bool {
	action := s.Minds.Doing(f.ID)
	sprite := s.Scripts.Rules.SpriteOf.Kinds[f.Kind.Name]
	return action != nil && sprite != nil && !outlastsPose(action) && sprite.Pose(action.Name) != nil
}

// outlastsPose reports whether an action has the name of a pose that is only a part of it.
func outlastsPose(action *ai.Action) bool {
	return slices.Contains([]Pose{Lunge, Sleep}, Pose(action.Name))
}

// postureOfDash is a lunge, or else the spring back from one.
func postureOfDash(dash combat.Dash) Posture {
	if !dash.Hits {
		return Posture{Pose: Jump, Facing: -dash.Side, inFight: true}
	}
	return Posture{Pose: Lunge, Facing: dash.Side, inFight: true}
}

func isAfloat(s *system.Set, id world.ID, body physics.State, stepping bool) bool {
	w := s.World
	here := w.Place(id)
	if nav.Swamped(w, here, s.Walkers.Profile(id).Height) {
		return true
	}
	treading := !stepping && body.Carrier == 0 && body.Velocity.Y == 0 && !s.Walkers.View(id).Rests(s.Physics.Footing(id))
	return treading && w.Shape(here.Below()).Has(world.Deep)
}

func airborne(body physics.State) Pose {
	// It keeps its leap over the top of the arc.
	if body.Velocity.Y < 3*fixed.One && body.Velocity.X != 0 || body.Velocity.Y < 0 {
		return Jump
	}
	return Fall
}

func poseOfStep(f *Figure, step nav.Step, body physics.State) Pose {
	switch move := step.Type.Move; {
	case move == nav.Grapple && f.Pos == step.From.Foot():
		return Throwing
	case move == nav.Grapple, move == nav.Rope:
		return Grapple
	case move == nav.Fly, move == nav.Glide:
		return Fly
	case move == nav.Climb:
		return Climb
	case move == nav.Portal, move == nav.Lift && (body.Carrier != 0 || f.Pos == step.From.Foot()):
		return Stand
	case body.Grounded:
		return Walk
	case move == nav.Drop:
		return Fall
	default:
		return airborne(body)
	}
}

// rest poses a creature that is at rest, or between two steps.
func (p *Posture) rest(s *system.Set, f *Figure, flies bool, body physics.State) {
	footing := s.Physics.Footing(f.ID)
	hangs := body.Carrier == 0 && !s.World.Shape(footing.Below()).Has(world.Solid|world.Platform) &&
		(s.World.Shape(footing).Has(world.Ladder) || !s.World.Shape(footing.Below()).Has(world.Ladder))
	goal, going := s.Walkers.Goal(f.ID)
	going = going && !s.Walkers.At(f.ID, goal)
	switch {
	case flies && (hangs || going):
		p.Pose = Fly
	case hangs && s.World.Shape(footing).Has(world.Ladder):
		p.Pose = Climb
		p.Frozen = !going
	case going:
		p.Pose = Walk
	default:
		p.Pose = Stand
	}
	action := s.Minds.Doing(f.ID)
	if going || action == nil {
		return
	}
	if !outlastsPose(action) {
		p.ActionPose = action.Name
	}
	if action.Shown == string(Sleep) {
		*p = Posture{Pose: Sleep, ActionPose: p.ActionPose}
	} else if site, labour := workOf(s, f.ID, action); labour != "" {
		*p = Posture{Pose: Work, ActionPose: p.ActionPose, labour: labour}
		p.turnTo(site.Foot().Sub(f.Pos))
	}
}

// workOf returns where and at what a creature is working. The labour is empty if it is not.
func workOf(s *system.Set, id world.ID, action *ai.Action) (site world.Point, labour string) {
	const reach = 2
	w := s.World
	if move := s.Lead.Current(); s.Lead.Who() == id && move.Kind == lead.Clear {
		if w.Tile(move.To).Solid {
			return move.To, string(orders.Dig)
		}
		return move.To, string(orders.Harvest)
	}
	here := w.Place(id)
	if action.Rank != ai.Work {
		return here, ""
	}
	for at := range here.Around(reach).Clip(w.Bounds()).Points() {
		if mark, marked := s.Orders.MarkAt(at); marked && mark.Worker == id && mark.Progress > 0 {
			return at, string(mark.Labour)
		}
	}
	for other := range w.NonItemsWithin(here.Around(reach)) {
		if action.Name == "craft" && s.Orders.Making(other) != nil && w.Footprint(other).Contains(here) {
			return world.Pt(w.Footprint(other).Min.X+w.Footprint(other).Width()/2, here.Y), action.Name
		}
	}
	if s.Orders.Machines().WorkOf(id) != "" {
		return here, action.Name
	}
	return here, ""
}

func (p *Posture) turnTo(offset fixed.Vec) {
	p.Facing = offset.X.Sign()
	p.Pitch = min(max(pitchOf(offset), -1), 1)
}

// fight poses a creature that is free to give or take a blow.
func (p *Posture) fight(s *system.Set, f *Figure) {
	now := s.World.Tick()
	attacked, shoots := s.Combat.LastAttack(f.ID)
	if f.Gave != nil && !f.Gave.Shot {
		attacked = max(attacked, f.Gave.Tick)
	}
	justAttacked := attacked > 0 && now-attacked <= strikeTicks
	pose := p.Pose
	switch {
	case f.WindUp != nil && f.WindUp.Great:
		pose = WindingUp
	case shoots && (justAttacked || f.WindUp != nil):
		pose = Throwing
	case justAttacked:
		pose = Strike
	case f.Took != nil && now-f.Took.Tick <= hurtTicks:
		pose = Hurt
	case f.WindUp != nil:
		pose = WindingUp
	}
	if pose != p.Pose {
		p.Pose = pose
		p.Frozen = false
		p.inFight = true
	}
	if pose == Walk || pose == Fly && p.Facing != 0 {
		return
	}
	switch foe := s.Combat.Foe(f.ID); {
	case f.WindUp != nil:
		p.turnTo(f.WindUp.Area.Min.Foot().Add(f.WindUp.Area.Max.Foot()).Scale(1, 2).Sub(f.Pos))
	case pose == Strike && f.Gave != nil:
		p.turnTo(f.Gave.Victim.Pos.Sub(f.Pos))
	case pose == Hurt:
		p.Facing = (f.Took.Attacker.Pos.X - f.Pos.X).Sign()
	case foe != 0:
		p.turnTo(s.World.Pos(foe).Sub(f.Pos))
	}
}
