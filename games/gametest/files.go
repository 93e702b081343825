package gametest

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"

	"github.com/arcade/arcade/games"
)

func (c *checker) checkFiles(setups []setup) {
	generator, generates := games.As[games.Generator](c.game)
	reader, reads := games.As[games.Reader](c.game)
	c.round = nil
	if reads {
		c.readBroken(reader, nonsense())
	}
	if curator, ok := games.As[games.Curator](c.game); ok && reads {
		c.checkSequence(curator, reader)
	} else if ok {
		c.failf("the game is a Curator, but no Reader to read its Sequence")
	}
	if !generates {
		return
	}
	for i, s := range setups {
		if s.name == "the daily" {
			continue
		}
		r := &round{checker: c, setup: s, rng: rand.New(rand.NewPCG(1, 0))}
		c.round = r
		text, count := r.generate(generator, 1), 1
		if i == 0 { // the easiest level is the cheapest to repeat
			if again := r.generate(generator, 1); again != text {
				c.failf("Generate does not repeat by seed: %.40q, then %.40q", text, again)
			}
			text, count = text+r.generate(generator, 2), 2
		}
		c.checkCancel("Generate", func(ctx context.Context) error {
			_, err := generator.Generate(ctx, maps.Clone(s.options), r.rng, 1)
			return err
		})
		if reads {
			r.readBack(reader, text, count)
			c.round = nil
			c.readBroken(reader, r.corruptions(text))
		}
	}
}

func (c *checker) checkSequence(curator games.Curator, reader games.Reader) {
	var records []games.Record
	c.call("reading the Sequence", func() {
		for record, err := range reader.Read(curator.Sequence()) {
			if err != nil {
				c.failf("Read refuses a puzzle of the Sequence: %v", err)
			}
			records = append(records, record)
		}
	})
	if len(records) == 0 {
		c.failf("the Sequence has no puzzle")
	}
	c.checkRecord(records[0])
	c.round = nil
}

func (r *round) generate(generator games.Generator, number int) (text string) {
	answered, err := r.ask("Generate", r.limits.hang, func(ctx context.Context) (err error) {
		text, err = generator.Generate(ctx, maps.Clone(r.setup.options), rand.New(rand.NewPCG(1, uint64(number))), number)
		return err
	})
	switch {
	case !answered:
		r.failf("Generate takes more than %v", r.limits.hang)
	case err != nil:
		r.failf("Generate fails: %v", err)
	case !strings.HasSuffix(text, "\n"):
		r.failf("Generate's text does not end in a newline: %.80q", text)
	}
	return text
}

func (r *round) readBack(reader games.Reader, text string, count int) {
	file := games.NewFile([]byte(text))
	var records []games.Record
	r.call("Recognize", func() {
		if _, ok := reader.Recognize(file); !ok {
			r.failf("Recognize does not know what Generate prints: %.80q", text)
		}
		r.checkShare(file)
	})
	r.call("Read", func() {
		for record, err := range reader.Read(file) {
			if err != nil {
				r.failf("Read refuses what Generate prints: %v", err)
			}
			records = append(records, record)
		}
		for range reader.Read(file) {
			break // a sequence that goes on after this panics
		}
	})
	if len(records) != count {
		r.failf("Read finds %d puzzles where Generate printed %d", len(records), count)
	}
	for _, record := range records {
		r.checkRecord(record)
	}
}

// checkRecord does with a generated puzzle what play --file and analyze do.
func (c *checker) checkRecord(record games.Record) {
	options, err := c.info.Resolve(record.Options)
	if err != nil {
		c.failf("Read gives options that do not exist: %v", err)
	}
	r := c.beginUndealt(setup{name: "a puzzle that Read gives,", options: options})
	for _, move := range record.Moves {
		r.must("a move from Read", move.Text)
	}
	if preparer, ok := games.As[games.Preparer](c.game); ok {
		c.accept("Prepare", func(ctx context.Context) error {
			options, _, err := preparer.Prepare(ctx, record)
			if err == nil {
				_, err = c.info.Resolve(record.Options, options)
			}
			return err
		})
	}
	if analyzer, ok := games.As[games.Analyzer](c.game); ok {
		c.accept("Analyze", func(ctx context.Context) error {
			analysis, err := analyzer.Analyze(ctx, record, false)
			if err == nil {
				_, err = json.Marshal(analysis.Fields)
			}
			return err
		})
	}
}

func (c *checker) checkShare(file games.File) {
	if explainer, ok := games.As[games.Explainer](c.game); ok {
		share := explainer.Explains(file)
		if isShare := 0 <= share && share <= 1; !isShare {
			c.failf("Explains gives %v, which is no share from 0 to 1, for %.80q", share, file.Text)
		}
	}
}

func (c *checker) accept(what string, call func(context.Context) error) {
	if _, err := c.ask(what, c.limits.optional, call); err != nil {
		c.failf("%s fails on what Generate prints: %v", what, err)
	}
}

func (c *checker) readBroken(reader games.Reader, texts []string) {
	for _, text := range texts {
		file := games.NewFile([]byte(text))
		what := fmt.Sprintf("reading the file %.80q", text)
		c.call(what, func() {
			reader.Recognize(file)
			c.checkShare(file)
			for _, err := range reader.Read(file) {
				if err != nil {
					c.checkRefusal(what, err)
				}
			}
		})
	}
}
