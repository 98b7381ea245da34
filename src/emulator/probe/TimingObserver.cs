namespace Cofferdam
{
    using System;
    using System.Collections.Generic;

    /// Hashes the path of a call, and all that its instructions' timing may depend on. Within a window
    /// it also gives a record for each instruction: its address; twice the depth of calls, plus 1
    /// unless it was skipped; and the two words that its timing may depend on.
    public class TimingObserver : Observer
    {
        /// recording.ts writes these, and describes them.
        public class Settings
        {
            public long From, To, Piece;
        }

        private readonly Settings settings;
        /// The calls that have not returned, outermost first.
        private readonly List<(uint Address, uint Sp)> calls = new();
        private long instructions, pieceEnd;
        private ulong hash;

        public TimingObserver(Settings settings) => this.settings = settings;

        public override void Begin()
        {
            base.Begin();
            calls.Clear();
            Hashes.Clear();
            (instructions, pieceEnd, hash) = (0, settings.Piece, 0);
        }

        public override void Before(Effects first, bool runs)
        {
            var inWindow = settings.From <= instructions && instructions < settings.To;
            // A window opens with the calls that led to it, so that a leak's callers can be named.
            if (inWindow && Count == 0)
                for (var depth = 0; depth < calls.Count; depth++) Add(calls[depth].Address, 2 * (uint)depth + 1, 0, 0);
            var registers = Core.ReadRegisters();
            var state = 2 * (uint)calls.Count + (runs ? 1u : 0);
            var mixed = Mix(hash, first.Address, state);
            // An IT block can skip only the first instruction of a stride.
            for (var each = first; each != null; each = inWindow ? each.Next : each.NextNotPlain, state |= 1)
            {
                var (one, other) = state % 2 == 1 ? Observe(each, registers) : (0, 0);
                mixed = Mix(mixed, one, other);
                if (inWindow) Add(each.Address, state, one, other);
            }
            hash = mixed;
            for (instructions += first.Left; instructions >= pieceEnd; pieceEnd += settings.Piece) Hashes.Add(hash);
        }

        public override void After(Effects last, bool ran)
        {
            if (!ran) return;
            if ((last.Traits & Traits.Call) != 0) calls.Add((last.Address, Core[Core.Sp]));
            else if ((last.Traits & Traits.Return) != 0)
                while (calls.Count > 0 && calls[^1].Sp <= Core[Core.Sp]) calls.RemoveAt(calls.Count - 1);
        }

        public override void End()
        {
            Hashes.Add(hash);
            base.End();
        }

        /// The two words of an instruction's record. It leaves `registers` ready for the next instruction.
        private (uint, uint) Observe(Effects instruction, Span<uint> registers)
        {
            var timed = instruction.Timed;
            (uint, uint) words = default;
            if (instruction.Base >= 0) words = (Access(instruction, registers), 0);
            // Only the result counts: two copies of a secret vary together, and are always equal.
            else if (instruction.Tested.Length > 0) words = (instruction.TestResult(registers), 0);
            else if (timed.Length > 0) words = (registers[timed[0]], registers[timed[1]]);
            instruction.Anticipate(registers);
            return words;
        }

        /// Every step can be undone, so no single difference is ever lost. Several cancel only by chance.
        private static ulong Mix(ulong hash, uint one, uint other)
        {
            hash = (hash ^ ((ulong)other << 32 | one)) * 0x9E3779B97F4A7C15;
            return hash ^ hash >> 29;
        }
    }
}
