package cli

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// checkFlags refuses, for every command, the values that would be silently ignored
// or misread: an empty one, as from an unset variable, and - where it can't work.
func checkFlags(cmd *cobra.Command, _ []string) (err error) {
	asJSON, _ := cmd.Flags().GetBool("json") // false where there is no such flag
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		switch name, value := flag.Name, flag.Value.String(); {
		case value == "":
			err = usageError(cmd, fmt.Errorf("--%s is empty", name))
		case value != "-":
		case name == "record" || name == "gif" || name == "png":
			err = fmt.Errorf("--%s needs a file: it can't write to standard output", name)
		case asJSON && (name == "csv" || name == "html"):
			err = fmt.Errorf("--%s - and --json can't share standard output", name)
		}
	})
	return err
}

func checkThreads(threads int) error {
	const most = 1024
	if threads < 0 || threads > most {
		return fmt.Errorf("--threads is %d: it must be from 0 to %d", threads, most)
	}
	return nil
}

func checkCount(flag string, value, most int) error {
	if value < 1 || value > most {
		return fmt.Errorf("%s is %d: it must be from 1 to %s", flag, value, grouped(int64(most)))
	}
	return nil
}
