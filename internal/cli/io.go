package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"snakepit/internal/text"
)

// withInput calls read with the text of a file, or of standard input for "-",
// and puts the name of that source before any error.
func withInput(cmd *cobra.Command, path string, read func(io.Reader) error) error {
	source := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return inputError(path, err)
		}
		defer file.Close()
		source = file
	}
	decoded, err := text.NewReader(source)
	if err == nil {
		err = read(decoded)
	}
	return inputError(inputName(path), err)
}

func inputName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

func inputError(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == name {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

func warnOn(cmd *cobra.Command) func(string) {
	return func(warning string) { fmt.Fprintln(cmd.ErrOrStderr(), "snakepit:", text.Plain(warning)) }
}

func printJSON(cmd *cobra.Command, value any) error {
	return json.NewEncoder(cmd.OutOrStdout()).Encode(value)
}

// finish prints a result as JSON or in words, and passes on the error to exit with.
func finish(cmd *cobra.Command, asJSON bool, result any, words string, exit error) (err error) {
	if asJSON {
		err = printJSON(cmd, result)
	} else {
		_, err = io.WriteString(cmd.OutOrStdout(), words)
	}
	if err != nil {
		return err
	}
	return exit
}

// grouped writes a count with commas, as in 1,400,000.
func grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// plural writes a count with its noun, as in "1 game" and "2 games".
func plural(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}
