//go:build unix

package external

import (
	"context"
	"os/exec"
	"syscall"
)

// shell gives the command a process group, so that its children end with it.
func shell(ctx context.Context, command string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

func isNotFound(exitCode int) bool { return exitCode == 126 || exitCode == 127 }
