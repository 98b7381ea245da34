namespace Cofferdam
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Linq;

    /// Single-steps chosen calls of a function. It either follows the calls that the firmware makes,
    /// or rehearses the first one and then repeats it from a snapshot, once for each run that Node sends.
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
            public bool Timing, Floats;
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
        private Effects current;
        private bool currentRuns, rehearsing;
        private uint returnAddress, entrySp;
        private int depth;
        private long callsSeen, callsLeft, instructions, patience = long.MaxValue;
        private byte[] before;

        public Recording(Settings settings, Probe probe, Core core, Channel channel)
        {
            (this.settings, this.probe, this.core, this.channel) = (settings, probe, core, channel);
            effects = settings.Effects.Select(row => new Effects(row)).ToDictionary(each => each.Address);
            observer = settings.Timing ? new TimingObserver() : new WriteObserver();
            (observer.Core, observer.Channel, observer.Limit) = (core, channel, settings.MaxRecords);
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

        /// After each single instruction.
        public void Stepped(uint pc)
        {
            if (probe.InterruptDepth != depth) return;
            if (pc != current.Address)
            {
                probe.Stop("stray", pc);
                return;
            }
            observer.After(current, currentRuns);
            var next = core[Core.Pc];
            // A run that outlasts its rehearsal so far has shown its leak, and may never end.
            if (HasReturned(next) || (++instructions > patience && next != current.End)) Finish();
            else if (next == pc && patience == long.MaxValue) probe.Stop("idle");
            else if (observer.Count == observer.Limit) Step(false);
            else Prepare(next);
        }

        private bool HasReturned(uint next) => (next & ~1u) == returnAddress && core[Core.Sp] >= entrySp;

        private void Enter(uint function)
        {
            (Open, depth) = (function, probe.InterruptDepth);
            (returnAddress, entrySp) = (core[Core.Lr] & ~1u, core[Core.Sp]);
            rehearsing = settings.Calls == null;
            if (rehearsing) (snapshot, restoreDevices) = (core.Save(settings.Floats), probe.SaveDevices(settings.Timing));
            Begin();
        }

        private void Begin()
        {
            instructions = 0;
            before = ReadVariables();
            if (rehearsing) return;
            foreach (var variable in settings.Variables) variable.Begin();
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
            currentRuns = current.Condition < 0 || core.Meets(current.Condition);
            uint target = 0;
            if (current.Base >= 0 && currentRuns)
            {
                target = current.Target(core);
                foreach (var variable in settings.Variables) variable.Accessed(target, current.Bytes, current.Stored.Length > 0);
            }
            observer.Before(current, currentRuns, target);
        }

        private void Finish()
        {
            observer.Flush();
            Report(rehearsing ? Message.Rehearsed : Message.Returned);
            if (rehearsing && settings.Timing) patience = 4 * instructions + 100_000;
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

        /// The variables before and after the call, a byte for each that says if it was read, and the output.
        private void Report(Message kind)
        {
            var body = new MemoryStream();
            body.Write(before);
            body.Write(ReadVariables());
            foreach (var variable in settings.Variables) body.WriteByte((byte)(variable.WasRead ? 1 : 0));
            body.Write(probe.TakeOutput());
            channel.Send(kind, body.ToArray());
        }

        private byte[] ReadVariables() =>
            settings.Variables.SelectMany(variable => probe.Bus.ReadBytes(variable.Address, variable.Size)).ToArray();
    }
}
