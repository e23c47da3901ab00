package nn

// The inputs of one side. Cells are counted over the territory that the side's frontier
// wins in the engine's Voronoi fill; theirs is that of all enemies together. The rest is of
// one snake, which for them is the nearest.
const (
	Area      = iota // cells owned
	Room             // those that no body is on yet
	Exits            // those entered on the first turn
	Near             // by turn NearTurn
	Midway           // by turn MidwayTurn
	Rim              // along a wall
	Centre           // in the middle of the board
	Safe             // outside hazards
	Food             // with food
	SafeFood         // with food, outside hazards
	NearFood         // with food, entered by turn MidwayTurn
	Front            // cells beside the territory that went to the other side, or to nobody
	DeadEnds         // owned cells with at most one owned neighbour
	Wide             // with three or four, which leaves out corridors and chokepoints
	Imbalance        // cells of one colour over the other, which no path can use
	Depth            // turns for which the frontier runs, added up over the two colours

	FoodTurn      // the turn on which the frontier first enters food, or Never
	OwnTailTurn   // a cell that its own side has left
	OtherTailTurn // a cell that the other side has left
	SafeTurn      // a cell outside hazards

	OurWait   // pairs of turns until our body leaves a cell beside the territory
	TheirWait // the same for the nearest enemy's body

	OwnWall   // cells of its own side's bodies that lie beside the territory
	OtherWall // the same for the other side's
	OwnLeft   // owned cells that its own side leaves
	BodyRim   // cells of its own side's bodies along a wall

	Health
	Length
	Slack   // health on reaching the food
	Stall   // Room less the shorter wait: below 0, the snake is shut in
	Place   // the head's distances from the nearest two walls
	TailGap // from the head to the tail

	SideInputs
)

// The inputs of the whole position. They follow ours and theirs.
const (
	Lead        = 2*SideInputs + iota // in length, over the nearest enemy
	AreaLead                          // in Area
	Meeting                           // where the nearest enemy's head lies from ours, and who is longer
	AllFood                           // on the board
	Enemies                           // alive
	LongestLead                       // in length, over the longest enemy
	Pincer                            // how far the second nearest enemy is, and who is longer
	Shrink                            // turns until the hazards grow

	// BasicInputs counts those so far. They are all that a basic network reads.
	BasicInputs
)

// The further inputs of one side, which cost more to measure. Ours follow the basic
// inputs, and then come the nearest enemy's.
const (
	Path       = iota // an estimate of the longest path through the territory
	FoodHealth        // health on reaching the cheapest food there, with hazards paid for
	Affordable        // cells of it that the health is enough for
	Haven             // safe cells of it that the fewest hazards lead to
	Core              // cells of it that stay safe when the hazards next grow
	ZoneDepth         // how far inside the safe zone the head is; 0 in a hazard

	FurtherSideInputs
)

// The inputs that compare us with every enemy.
const (
	PathLead     = BasicInputs + 2*FurtherSideInputs + iota // over the enemy with the longest Path
	WeakestLead                                             // over the one with the shortest
	WeakestWall                                             // cells of that one's body beside our territory, which its death would open
	LowestHealth                                            // of any enemy

	// FurtherInputs counts those so far.
	FurtherInputs
)

// The inputs for three or four snakes in constrictor, where a dead snake's cells open to its
// neighbours. The enemies are ranked by Path, and of two the second is also the strongest.
const (
	Life       = FurtherInputs + iota // our Path, with what we inherit from those who die sooner
	LifeLead                          // over the enemy with the longest Life
	Inherited                         // Life less Path
	OutlivedBy                        // enemies whose Life is at least ours
	Margin                            // the fewest turns by which we outlast the next snake to die

	WeakestPath   // that enemy's Path
	WeakestGap    // turns until our head is beside its body or territory
	WeakestHeirs  // a bit each if we, the second and the strongest border it
	OurHeirs      // a bit each if the weakest, the second and the strongest border us
	SecondLead    // in Path
	SecondWall    // cells of that enemy's body and territory beside ours
	StrongestWall // the same

	Reach     // cells that we could reach if no enemy moved
	Sharers   // enemies who could reach some of those
	Tied      // cells beside our territory that nobody owns
	Contested // 4 for each free cell beside our head, and 1 more if it is beside an enemy's

	SuccessionInputs
)

// The inputs for three or four snakes in royale, which take the place of constrictor's. They
// foresee the race for food that package foodrace runs, and the race for safe ground.
// A second lead is over the second best enemy, and a rank is 4 for each enemy that is longer
// and 1 for each that is as long.
const (
	MealTurn         = FurtherInputs + iota // of our first meal in the race
	MealDepth                               // how far into the hazards it lies
	Lateness                                // half turns by which we miss a meal, or below 0 the turns that we can spare
	MealWorth                               // of all our meals, in quarters of a segment
	WorthLead                               // in length and MealWorth together, in quarters
	WorthSecondLead                         // the same
	RaceLead                                // in length after the race
	RaceSecondLead                          // the same
	RaceRank                                // after the race
	AnyFoodTurn                             // on which we could reach food if no enemy moved
	FedLead                                 // in length, if every snake ate the food in its territory
	Rank                                    // now
	SecondLengthLead                        // now
	LowHealth                               // Health again, in finer steps

	Zone       // safe cells on the board
	SafeNear   // those that we could reach in 4 turns if no enemy moved
	SafeMidway // in 6
	CoreNear   // those in 4 that stay safe when the hazards next grow
	Choices    // 4 for each cell that we can enter, and 1 more if only shorter enemies can too
	Won        // cells that we reach in PolicyTurns, by way of those that no enemy gets first
	WonSafe    // the safe ones
	WonMidway  // those within 6 turns
	WonLinked  // the safe ones that connect to our head by safe ones
	WonSpared  // the safe ones that the worst shrink leaves

	RaceInputs
)

// MaxInputs is the most that a network reads.
const MaxInputs = max(SuccessionInputs, RaceInputs)

// MaxWeakestGap bounds WeakestGap.
const MaxWeakestGap = 12

// Turns of the Voronoi fill at which the territory so far is counted.
const (
	NearTurn   = 3
	MidwayTurn = 6
)

// Never is the turn on which a frontier enters what it doesn't reach.
const Never = 1<<15 - 1

// The inputs that name a case, where the others measure an amount.
const (
	MaxPlace = 5 // distances from a wall are cut to this
	NoPlace  = (MaxPlace + 1) * (MaxPlace + 2) / 2
	MaxGap   = 6 // and those between heads to this
	Offsets  = (MaxGap + 1) * (MaxGap + 2) / 2
	NoPincer = 2 * (2*MaxGap + 1)
)

// Pair numbers two distances, in either order.
func Pair(a, b int) int { return max(a, b)*(max(a, b)+1)/2 + min(a, b) }

// Inputs describe a position. A value outside its input's range counts as the nearest inside.
type Inputs [MaxInputs]int16

// An input has a row of weights for each of its values. Only every stride-th is stored and
// trained, as a knot, and those between lie on a line.
type input struct {
	name             string
	min, max, stride int
	cases            bool // its values have no order
}

var sideInputs = [SideInputs]input{
	Area: {"area", 0, 120, 8, false}, Room: {"room", 0, 120, 6, false}, Exits: {"exits", 0, 8, 1, false},
	Near: {"near", 0, 30, 2, false}, Midway: {"midway", 0, 72, 6, false}, Rim: {"rim", 0, 40, 5, false},
	Centre: {"centre", 0, 25, 5, false}, Safe: {"safe", 0, 120, 10, false}, Food: {"food", 0, 8, 1, false},
	SafeFood: {"safe food", 0, 4, 1, false}, NearFood: {"near food", 0, 4, 1, false}, Front: {"front", 0, 20, 2, false},
	DeadEnds: {"dead ends", 0, 8, 2, false}, Wide: {"wide", 0, 96, 8, false}, Imbalance: {"imbalance", 0, 10, 2, false},
	Depth: {"depth", 0, 39, 3, false}, FoodTurn: {"food turn", 1, 20, 1, false}, OwnTailTurn: {"own tail turn", 1, 25, 2, false},
	OtherTailTurn: {"other tail turn", 1, 25, 2, false}, SafeTurn: {"safe turn", 1, 9, 1, false},
	OurWait: {"our wait", 0, 20, 2, false}, TheirWait: {"their wait", 0, 20, 2, false},
	OwnWall: {"own wall", 0, 30, 3, false}, OtherWall: {"other wall", 0, 30, 3, false},
	OwnLeft: {"own left", 0, 12, 2, false}, BodyRim: {"body rim", 0, 24, 3, false},
	Health: {"health", 0, 100, 10, false}, Length: {"length", 3, 63, 6, false}, Slack: {"slack", -8, 40, 4, false},
	Stall: {"stall", -20, 40, 4, false}, Place: {"place", 0, NoPlace, 1, true}, TailGap: {"tail gap", 0, 14, 2, false},
}

var furtherSideInputs = [FurtherSideInputs]input{
	Path: {"path", 0, 80, 4, false}, FoodHealth: {"food health", -32, 96, 8, false}, Affordable: {"affordable", 0, 96, 8, false},
	Haven: {"haven", 0, 60, 5, false}, Core: {"core", 0, 48, 4, false}, ZoneDepth: {"zone depth", 0, 3, 1, false},
}

var successionInputs = [SuccessionInputs]input{
	Life: {"life", 0, 80, 4, false}, LifeLead: {"life lead", -40, 40, 4, false}, Inherited: {"inherited", 0, 60, 6, false},
	OutlivedBy: {"outlived by", 0, 3, 1, false}, Margin: {"margin", -12, 12, 1, false},
	WeakestPath: {"weakest path", 0, 30, 2, false}, WeakestGap: {"weakest gap", 0, MaxWeakestGap, 1, false},
	WeakestHeirs: {"weakest heirs", 0, 7, 1, true}, OurHeirs: {"our heirs", 0, 7, 1, true},
	SecondLead: {"second lead", -24, 24, 2, false}, SecondWall: {"second wall", 0, 8, 1, false}, StrongestWall: {"strongest wall", 0, 8, 1, false},
	Reach: {"reach", 0, 100, 5, false}, Sharers: {"sharers", 0, 3, 1, false}, Tied: {"tied", 0, 16, 1, false}, Contested: {"contested", 0, 15, 1, true},
}

var raceInputs = [RaceInputs]input{
	MealTurn: {"meal turn", 1, 14, 1, false}, MealDepth: {"meal depth", 0, 5, 1, false}, Lateness: {"lateness", -8, 12, 1, false},
	MealWorth: {"meal worth", 0, 16, 1, false}, WorthLead: {"worth lead", -24, 24, 2, false}, WorthSecondLead: {"worth second lead", -24, 24, 2, false},
	RaceLead: {"race lead", -8, 8, 1, false}, RaceSecondLead: {"race second lead", -8, 8, 1, false}, RaceRank: {"race rank", 0, 12, 1, true},
	AnyFoodTurn: {"any food turn", 1, PolicyTurns + 1, 1, false}, FedLead: {"fed lead", -8, 8, 1, false}, Rank: {"rank", 0, 12, 1, true},
	SecondLengthLead: {"second length lead", -8, 8, 1, false}, LowHealth: {"low health", 0, 45, 3, false},
	Zone: {"zone", 0, 120, 8, false}, SafeNear: {"safe near", 0, 30, 2, false}, SafeMidway: {"safe midway", 0, 48, 3, false},
	CoreNear: {"core near", 0, 24, 2, false}, Choices: {"choices", 0, 15, 1, true},
	Won: {"won", 0, 64, 4, false}, WonSafe: {"won safe", 0, 48, 3, false}, WonMidway: {"won midway", 0, 40, 2, false},
	WonLinked: {"won linked", 0, 40, 2, false}, WonSpared: {"won spared", 0, 40, 2, false},
}

// commonInputs are the basic and the further ones.
var commonInputs = func() (all [FurtherInputs]input) {
	for i, in := range furtherSideInputs {
		ours, theirs := &all[BasicInputs+i], &all[BasicInputs+FurtherSideInputs+i]
		*ours, *theirs = in, in
		ours.name, theirs.name = "our "+in.name, "their "+in.name
	}
	all[PathLead] = input{"path lead", -24, 24, 2, false}
	all[WeakestLead] = input{"weakest lead", -20, 40, 4, false}
	all[WeakestWall] = input{"weakest wall", 0, 8, 1, false}
	all[LowestHealth] = input{"lowest health", 0, 60, 6, false}
	for i, in := range sideInputs {
		all[i], all[SideInputs+i] = in, in
		all[i].name, all[SideInputs+i].name = "our "+in.name, "their "+in.name
	}
	all[Lead] = input{"lead", -12, 12, 1, false}
	all[AreaLead] = input{"area lead", -100, 100, 10, false}
	all[Meeting] = input{"meeting", 0, 3*Offsets - 1, 1, true}
	all[AllFood] = input{"all food", 0, 16, 2, false}
	all[Enemies] = input{"enemies", 1, 3, 1, false}
	all[LongestLead] = input{"longest lead", -10, 10, 1, false}
	all[Pincer] = input{"pincer", 0, NoPincer, 1, true}
	all[Shrink] = input{"shrink", 1, 25, 4, false}
	return all
}()

func (in input) values() int { return in.max - in.min + 1 }
func (in input) knots() int  { return (in.max-in.min)/in.stride + 1 }
