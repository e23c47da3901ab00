package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"time"

	"snakepit/battle"
	"snakepit/internal/text"
)

// DefaultTimeout is the time for a move when a request gives none.
const DefaultTimeout = 500 * time.Millisecond

// ErrTooLarge reports input past MaxBytes.
var ErrTooLarge = errors.New("larger than the limit of 1 MiB")

// ParseRequest reads a request in API v1 or in the 2017 format. Settings that
// are missing get the official defaults. [Request.State] checks the board.
func ParseRequest(data []byte) (*Request, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the request is %w", ErrTooLarge)
	}
	data, err := text.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("the request is not text: %w", err)
	}
	var shape struct {
		Board  json.RawMessage `json:"board"`
		GameID json.RawMessage `json:"game_id"`
		Width  json.RawMessage `json:"width"`
	}
	if err := unmarshal(data, &shape); err != nil {
		return nil, err
	}
	r := &Request{}
	r.Game.Ruleset.Settings = NewSettings(battle.DefaultSettings())
	if shape.Board == nil && (shape.GameID != nil || shape.Width != nil) {
		err = r.readLegacy(data)
	} else {
		err = unmarshal(data, r)
	}
	if err != nil {
		return nil, err
	}
	r.fillIDs()
	return r, nil
}

// Timeout returns the time allowed for a move, the network's share included.
func (r *Request) Timeout() time.Duration {
	const longest = time.Minute
	if r.Game.Timeout <= 0 {
		return DefaultTimeout
	}
	return time.Duration(min(int64(r.Game.Timeout), longest.Milliseconds())) * time.Millisecond
}

// fillIDs numbers the snakes of a request that was written without IDs, and
// finds You among them by its body.
func (r *Request) fillIDs() {
	if r.Board == nil {
		return
	}
	for i := range r.Board.Snakes {
		s := &r.Board.Snakes[i]
		unnamed := s.ID == ""
		if unnamed {
			s.ID = "#" + strconv.Itoa(i+1)
		}
		if r.You != nil && (unnamed || r.You.ID == "") && len(s.Body) > 0 && slices.Equal(s.Body, r.You.Body) {
			r.You.ID = s.ID
		}
	}
}

// unmarshal is json.Unmarshal with errors in the terms of the input, not of Go.
func unmarshal(data []byte, into any) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return errors.New("the input is empty: expected a JSON object")
	}
	err := json.Unmarshal(data, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("malformed JSON at %s: %w", place(data, int(syntax.Offset)), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := "the input"
		if mismatch.Field != "" {
			field = strconv.Quote(mismatch.Field)
		}
		return fmt.Errorf("%s must be %s, but is a JSON %s", field, describe(mismatch.Type), text.Clip(mismatch.Value, 40))
	}
	return err
}

func place(data []byte, offset int) string {
	before := data[:max(min(offset, len(data))-1, 0)]
	column := len(before) - bytes.LastIndexByte(before, '\n')
	if line := 1 + bytes.Count(before, []byte("\n")); line > 1 {
		return fmt.Sprintf("line %d, column %d", line, column)
	}
	return fmt.Sprintf("column %d", column)
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Int:
		return "a whole number"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	default:
		return "a string"
	}
}
