package engine

import "snakepit/battle"

// joint holds one move for every snake, two bits each, with ours lowest.
type joint uint32

func jointOf(i int, m battle.Move) joint { return joint(m) << (2 * i & 31) }
func (j joint) move(i int) battle.Move   { return battle.Move(j >> (2 * i & 31) & 3) }

// step plays one turn from frames[ply] into frames[ply+1], exactly as
// battle.State.Step does.
func (b *board) step(ply int, moves joint) {
	before, f := &b.frames[ply], &b.frames[ply+1]
	*f = *before
	var gone, folded snakeSet
	for set := f.alive; set != 0; set = set.rest() {
		i := set.first()
		s, trail := &f.snakes[i], &b.trails[i]
		to := b.next[s.head][moves.move(i)]
		trail[rootTop+ply+1], s.head = to, to
		b.sweeps[i].lay(rootTop+ply+1, to)
		s.health = min(s.health-1-int16(b.damage[to]), battle.MaxHealth)
		if s.leaving(ply) == int(s.tail) {
			f.dropTail(s, trail)
		}
		switch {
		case before.food.has(to):
			if s.length == 1 {
				folded |= 1 << i
			}
			f.food.remove(to)
			s.length++
			s.health = battle.MaxHealth
		case s.health <= 0 || to == wall:
			gone |= 1 << i
		}
	}
	if gone != 0 {
		b.bury(ply+1, gone)
	}
	if folded != 0 || !f.placeHeads() {
		b.bury(ply+1, f.collisions(folded))
		f.placeHeads()
	}
	if b.constricts {
		f.constrict(ply + 1)
	}
}

func (f *frame) dropTail(s *snake, trail *trail) {
	f.free.add(trail[s.tail])
	s.tail++
}

// placeHeads takes the new heads out of f.free. If one finds its cell taken, it
// puts them back and returns false.
func (f *frame) placeHeads() bool {
	for set := f.alive; set != 0; set = set.rest() {
		head := f.snakes[set.first()].head
		if !f.free.has(head) {
			for placed := f.alive &^ set; placed != 0; placed = placed.rest() {
				f.free.add(f.snakes[placed.first()].head)
			}
			return false
		}
		f.free.remove(head)
	}
	return true
}

// collisions returns the snakes that hit a body or lost a meeting of heads.
// The new heads are not yet taken out of f.free. A folded snake had one segment
// and ate, so that its head's cell now holds a body too.
func (f *frame) collisions(folded snakeSet) snakeSet {
	crashed := folded
	for set := f.alive; set != 0; set = set.rest() {
		i := set.first()
		s := &f.snakes[i]
		if !f.free.has(s.head) {
			crashed |= 1 << i
		}
		for others := set.rest(); others != 0; others = others.rest() {
			j := others.first()
			if other := &f.snakes[j]; other.head == s.head {
				if s.length <= other.length || folded.has(j) {
					crashed |= 1 << i
				}
				if other.length <= s.length || folded.has(i) {
					crashed |= 1 << j
				}
			}
		}
	}
	return crashed
}

// bury frees the bodies of the dead. Their new heads never took a cell.
func (b *board) bury(ply int, dead snakeSet) {
	f := &b.frames[ply]
	f.alive &^= dead
	for ; dead != 0; dead = dead.rest() {
		i := dead.first()
		for s := &f.snakes[i]; int(s.tail) < rootTop+ply; {
			f.dropTail(s, &b.trails[i])
		}
	}
}

func (f *frame) constrict(ply int) {
	f.food = plane{}
	for set := f.alive; set != 0; set = set.rest() {
		s := &f.snakes[set.first()]
		s.health = battle.MaxHealth
		if s.leaving(ply) == int(s.tail) {
			s.length++
		}
	}
}
