namespace Cofferdam
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Linq;
    using System.Runtime.InteropServices;

    /// Steps through chosen calls of a function, a stride at a time (see model/strides.ts). It either
    /// follows the calls that the firmware makes, or lets the first one run unrecorded, as a rehearsal,
    /// and then repeats it from a snapshot, once for each run that Node sends.
    public class Recording
    {
        /// recording.ts writes these, and describes them.
        public class Settings
        {
            public HashSet<uint> Entries;
            public HashSet<long> Calls;
            public long[][] Effects;
            public Variable[] Variables;
            public long MaxRecords;
            public TimingObserver.Settings Timing;
            public bool Floats;
        }

        /// The function whose call is in progress.
        public uint? Open { get; private set; }
        public bool Stepping { get; private set; }

        private readonly Settings settings;
        private readonly Probe probe;
        private readonly Core core;
        private readonly Channel channel;
        private readonly Observer observer;
        private readonly Dictionary<uint, Effects> effects;
        private Core.Snapshot snapshot;
        private Action restoreDevices;
        /// The next instruction to run.
        private Effects current;
        private bool lastRuns, rehearsing;
        private uint returnAddress, entrySp;
        private int depth;
        private long callsSeen, callsLeft, instructions;
        /// How many instructions a run of the timing check may take.
        private long patience = long.MaxValue;
        private byte[] before;

        public Recording(Settings settings, Probe probe, Core core, Channel channel)
        {
            (this.settings, this.probe, this.core, this.channel) = (settings, probe, core, channel);
            effects = Effects.ByAddress(settings.Effects);
            observer = settings.Timing != null ? new TimingObserver(settings.Timing) : new WriteObserver();
            (observer.Core, observer.Channel, observer.Variables, observer.Limit) = (core, channel, settings.Variables, settings.MaxRecords);
            callsLeft = settings.Calls?.Count ?? 0;
        }

        /// After each block that ran at full speed.
        public void BlockEnded(Block block)
        {
            var next = core[Core.Pc];
            if (Open != null)
            {
                if (probe.InterruptDepth != depth) return;
                instructions += block.Count;
                if (HasReturned(next)) Finish();
            }
            // A jump back to the top of the function is a loop, and no call.
            else if (settings.Entries.Contains(next) && (block.Owner != next || (block.Exit & Traits.Call) != 0))
            {
                if (settings.Calls?.Contains(callsSeen++) ?? true) Enter(next);
            }
        }

        /// After each block while stepping. The emulator may end a block before its stride does.
        public void Stepped(uint pc, uint count)
        {
            if (probe.InterruptDepth != depth) return;
            instructions += count;
            if (pc != current.Address || count > current.Left) probe.Stop("stray", pc);
            else if (count == current.Left) StrideEnded(current.Last);
            else
            {
                for (var i = 0; i < count; i++) current = current.Next;
                core.LimitNewBlocks(current.Left);
            }
        }

        /// An interrupt begins or ends. Where it leads is not known yet, and one instruction fits any stride.
        public void Interrupted()
        {
            if (Stepping) core.LimitNewBlocks(1);
        }

        private void StrideEnded(Effects last)
        {
            observer.After(last, lastRuns);
            var next = core[Core.Pc];
            // A run that takes far longer than its rehearsal has shown its leak, and may never end.
            if (HasReturned(next) || (instructions > patience && next != last.End)) Finish();
            else if (next == last.Address && patience == long.MaxValue) probe.Stop("idle");
            else if (observer.Count == observer.Limit) Step(false);
            else Prepare(next);
        }

        private bool HasReturned(uint next) => (next & ~1u) == returnAddress && core[Core.Sp] >= entrySp;

        private void Enter(uint function)
        {
            (Open, depth) = (function, probe.InterruptDepth);
            (returnAddress, entrySp) = (core[Core.Lr] & ~1u, core[Core.Sp]);
            rehearsing = settings.Calls == null;
            if (rehearsing) (snapshot, restoreDevices) = (core.Save(settings.Floats), probe.SaveDevices(sameRandom: settings.Timing != null));
            Begin();
        }

        private void Begin()
        {
            instructions = 0;
            before = ReadVariables();
            if (rehearsing) return;
            observer.Begin();
            Step(true);
            Prepare(Open.Value);
        }

        private void Prepare(uint address)
        {
            if (!effects.TryGetValue(address, out current))
            {
                probe.Stop("stray", address);
                return;
            }
            var runs = current.Condition < 0 || core.Meets(current.Condition);
            lastRuns = runs || current.Left > 1;
            observer.Before(current, runs);
            if (settings.Timing != null) core.LimitNewBlocks(current.Left);
        }

        private void Finish()
        {
            observer.End();
            Report(rehearsing ? Message.Rehearsed : Message.Returned);
            if (rehearsing && settings.Timing != null) patience = 4 * instructions + 100_000;
            rehearsing = false;
            if (snapshot != null) Repeat();
            else
            {
                Open = null;
                if (--callsLeft == 0) probe.Stop("calls");
                else Step(false);
            }
        }

        private void Repeat()
        {
            var (kind, values) = channel.Receive();
            if (kind != Message.Run)
            {
                probe.Stop("calls");
                return;
            }
            core.Restore(snapshot);
            restoreDevices();
            var at = 0;
            foreach (var variable in settings.Variables) probe.Bus.WriteBytes(values[at..(at += variable.Size)], variable.Address);
            Begin();
        }

        private void Step(bool on)
        {
            if (Stepping != on) probe.SingleStep(on);
            Stepping = on;
        }

        /// The variables before and after the call, a byte for each that says if it was read,
        /// the number of hashes, the hashes, and the output.
        private void Report(Message kind)
        {
            var body = new MemoryStream();
            body.Write(before);
            body.Write(ReadVariables());
            foreach (var variable in settings.Variables) body.WriteByte((byte)(variable.WasRead ? 1 : 0));
            body.Write(BitConverter.GetBytes(observer.Hashes.Count));
            body.Write(MemoryMarshal.AsBytes(CollectionsMarshal.AsSpan(observer.Hashes)));
            body.Write(probe.TakeOutput());
            channel.Send(kind, body.ToArray());
        }

        private byte[] ReadVariables() =>
            settings.Variables.SelectMany(variable => probe.Bus.ReadBytes(variable.Address, variable.Size)).ToArray();
    }
}
