package nn

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"snakepit/internal/common/text"
)

const (
	fileVersion = 2
	// MaxFileBytes is some six times the size of a file.
	MaxFileBytes = 1 << 20
	// storedBits is how many bits of a weight lie after the point. No layer uses more.
	storedBits   = 10
	version1Bits = 12
)

// A file is JSON. Each list of weights is in base64: little-endian int16s in version 1, and
// since then signed varints of each weight less the one firstUnits before it. That is the same
// unit's weight in the knot before, so the numbers are small, and so is the site's download.
type file struct {
	Version int               `json:"version"`
	Kind    string            `json:"kind"`
	Weights map[string][]byte `json:"weights"`
}

// parts names the lists of weights.
func (m *Model) parts() map[string][]float32 {
	parts := map[string][]float32{"middle": m.middle, "middle biases": m.biases, "last": m.last, "last bias": m.bias}
	for i, in := range m.layout.inputs {
		parts[in.name] = m.knots[m.layout.firstKnot[i]*firstUnits:][:in.knots()*firstUnits]
	}
	if m.policy != nil {
		m.policy.addParts(parts)
	}
	return parts
}

// Encode returns the file of a model for some kind of game.
func (m *Model) Encode(kind string) []byte {
	f := file{fileVersion, kind, map[string][]byte{}}
	for name, part := range m.parts() {
		f.Weights[name] = packVarints(part)
	}
	data, _ := json.MarshalIndent(f, "", " ") // nothing in it can fail
	return append(data, '\n')
}

func packVarints(part []float32) (stored []byte) {
	var before [firstUnits]int64
	for i, weight := range part {
		rounded := int64(fixed(weight, storedBits))
		stored = binary.AppendVarint(stored, rounded-before[i%firstUnits])
		before[i%firstUnits] = rounded
	}
	return stored
}

// Decode reads a file. An input that the file lacks has no effect, so that files stay
// valid when inputs are added.
func Decode(data []byte) (m *Model, kind string, err error) {
	var f file
	if len(data) > MaxFileBytes {
		return nil, "", errors.New("not a file of weights: it is larger than 1 MiB")
	} else if err := text.Unmarshal(data, &f); f.Version > fileVersion {
		return nil, "", errors.New("the weights are from a newer snakepit: upgrade to use them")
	} else if err != nil {
		return nil, "", fmt.Errorf("not a file of weights: %w", err)
	} else if f.Version < 1 || f.Weights["last"] == nil {
		return nil, "", errors.New("not a file of weights: snakepit battle tune makes those")
	}
	m = newModel(f.inputSet())
	if f.Weights[policyLast] != nil {
		m.policy = newPolicyModel()
	}
	parts, unpack := m.parts(), unpackVarints
	if f.Version == 1 {
		unpack, m.missingBits = unpackVersion1, 1
	}
	for _, name := range slices.Sorted(maps.Keys(f.Weights)) {
		if err := unpack(f.Weights[name], parts[name]); err != nil {
			return nil, "", fmt.Errorf("the weights %q %w", text.Clip(name, 40), err)
		}
	}
	return m, f.Kind, nil
}

// inputSet returns the smallest set that has all of the file's inputs, if one does.
func (f *file) inputSet() (best InputSet) {
	most := 0
	for set, l := range layouts {
		known := 0
		for _, in := range l.inputs {
			if f.Weights[in.name] != nil {
				known++
			}
		}
		if known > most {
			best, most = InputSet(set), known
		}
	}
	return best
}

func unpackVersion1(stored []byte, part []float32) error {
	if len(stored) != 2*len(part) {
		return fmt.Errorf("have %d bytes, not %d", len(stored), 2*len(part))
	}
	for i := range part {
		part[i] = float32(int16(binary.LittleEndian.Uint16(stored[2*i:]))) / (1 << version1Bits)
	}
	return nil
}

func unpackVarints(stored []byte, part []float32) error {
	const limit = 8 << storedBits // as in version 1
	var before [firstUnits]int64
	for i := range part {
		change, size := binary.Varint(stored)
		weight := before[i%firstUnits] + change
		before[i%firstUnits] = weight
		if size <= 0 || weight < -limit || weight > limit {
			return fmt.Errorf("are damaged or too few: there should be %d", len(part))
		}
		part[i], stored = float32(weight)/(1<<storedBits), stored[size:]
	}
	if len(stored) > 0 {
		return fmt.Errorf("are too many: there should be %d", len(part))
	}
	return nil
}
