package bot

import "snakepit/arcade"

// A temper holds the planner's settings. They were fitted by play, for each kind of level.
// Work is counted in imagined steps, and costs are in sixty-fourths of a step.
type temper struct {
	// The search for a long life.
	Margin     int // steps that a plan should live beyond one length of the snake
	RoomShare  int // under missiles, the most steps to ask for, in percent of the free cells
	Novelty    int // the most that breaking a habit costs, where a free side costs 16
	Foresight  int // a side counts as free if the tail is this near to leaving it
	Retry      int // how much later a dead end must be reached to be tried again
	Backtrack  int // the work of one search, in tenths of the steps that it lacks
	UpkeepWork int // on each step, if the plan falls short
	TrialWork  int // on each route to fruit
	HuntWork   int // on all routes of one hunt

	// The search for routes. "Full" settings are added in proportion to the board's fill.
	Slack, FullSlack       int // steps beyond the least
	OpenSide, FullOpenSide int // the cost of a free cell beside the route
	Lasting                int // the share of the body's time, in percent, that a segment must stay to be worth most to lie against
	Nodes                  int
	Finalists              int // the routes whose outlook is judged
	NextMeal               int // the cost of each step that the next fruit is expected to take
	LongestWait            int // the steps charged for a cell that is out of reach
	Shortfall              int // the cost of each step by which a life falls short
	Shot                   int // the cost of running into a missile
	Dodging                int // the length up to which each new missile calls for a new route
	Spare                  int // growth imagined on top of a meal's, to leave room for surprises
	NewWall, DeadEnd       int // in steps, for a new bomb: each open side of an open neighbour; each dead end that it makes

	// After hunts that failed.
	MoreSlack, MoreNoise int // for each failure
	LongestRest          int // steps between hunts
	Patience             int // steps of hunger before it takes risks
	Despair              int // further steps until it takes any
}

var usual = temper{
	Margin: 55, RoomShare: 70, Novelty: 22, Foresight: 2, Retry: 4, Backtrack: 15, UpkeepWork: 1500, TrialWork: 2000, HuntWork: 16000,
	Slack: 8, FullSlack: 28, OpenSide: 20, FullOpenSide: 90, Lasting: 80, Nodes: 20000, Finalists: 28,
	NextMeal: 200, LongestWait: 150, Shortfall: 80, Shot: 1200, Dodging: 180, Spare: 8, NewWall: 3, DeadEnd: 30,
	MoreSlack: 5, MoreNoise: 12, LongestRest: 8, Patience: 550, Despair: 900,
}

func temperFor(rules arcade.Mechanics) temper {
	t := usual
	if rules.Has(arcade.Bombs) && !rules.Has(arcade.MovingFruit) { // hunger costs nothing, and a way may yet open
		t.NextMeal, t.Patience, t.Despair = 400, 900, 500
	}
	if rules.Has(arcade.TimedBombs) { // each slow meal leaves bombs
		t.NextMeal, t.Spare, t.Finalists = 700, 12, 40
	}
	if rules.Has(arcade.Missiles) { // growth never stops, so the room left matters more than the steps
		t.Slack, t.FullSlack, t.OpenSide, t.FullOpenSide, t.Finalists = 13, 70, 8, 170, 48
		t.NextMeal, t.LongestWait, t.Shortfall, t.Spare, t.HuntWork = 900, 240, 105, 2, 9000
	}
	if rules.Has(arcade.Walls) { // the end is certain, so there is less to wait for
		t.Margin, t.Shortfall, t.Spare, t.Patience, t.Despair = 11, 27, 0, 1, 1800
	}
	if rules.Has(arcade.Trail) { // no plan ever lives long enough, so none is worth much work
		t.Slack, t.FullSlack, t.Finalists, t.NextMeal, t.Spare = 2, 4, 6, 16, 0
		t.UpkeepWork, t.TrialWork, t.HuntWork = 300, 1200, 2500
	}
	return t
}
