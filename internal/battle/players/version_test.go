package players

import "testing"

func TestRunsOfTheFirstReleaseResumeOnlyWhilePlayIsUnchanged(t *testing.T) {
	const later = "1-0123456789"
	for _, c := range []struct {
		saved, current string
		want           bool
	}{
		{firstName, firstPlay, true}, {firstPlay, firstPlay, true}, {later, later, true},
		{firstName, later, false}, {firstPlay, later, false}, {later, firstPlay, false}, {"", firstPlay, false},
	} {
		if got := samePlay(c.saved, c.current); got != c.want {
			t.Errorf("a run of %q in a build of %q: got %v", c.saved, c.current, got)
		}
	}
}

// A change in play puts its new version here. This also shows that all processors agree.
func TestVersion(t *testing.T) {
	if want := "2-4461db4f28"; Version() != want || !PlaysAs(want) {
		t.Errorf("the version is %s, want %s", Version(), want)
	}
}
