namespace Cofferdam
{
    using System;
    using System.IO;
    using Microsoft.Win32.SafeHandles;

    /// The same numbers as in channel.ts, which describes them.
    public enum Message { Job, Run, NoMoreRuns, Rehearsed, Records, Returned, Result }

    /// Messages to and from Node, on descriptor 4: a kind, a length, and that many bytes.
    public class Channel
    {
        private readonly Stream stream = Open(4);

        /// Descriptor 5 carries nothing. It closes when Node dies or gives up, even in the middle of a job.
        public Channel() => new System.Threading.Thread(() =>
        {
            try { Open(5).ReadByte(); }
            catch (IOException) { }
            Abandon();
        }).Start();

        public void Send(Message kind, ReadOnlySpan<byte> body)
        {
            try
            {
                stream.Write(BitConverter.GetBytes((long)body.Length << 32 | (long)kind));
                stream.Write(body);
            }
            catch (IOException) { Abandon(); }
        }

        public (Message Kind, byte[] Body) Receive()
        {
            var header = Read(8);
            return ((Message)BitConverter.ToInt32(header), Read(BitConverter.ToInt32(header, 4)));
        }

        private byte[] Read(int length)
        {
            var bytes = new byte[length];
            try { stream.ReadExactly(bytes); }
            catch (IOException) { Abandon(); }
            return bytes;
        }

        public static Stream Open(int descriptor) => new FileStream(new SafeFileHandle((IntPtr)descriptor, false), FileAccess.ReadWrite, 0);

        /// Nobody else is left to clear up and end this process.
        private static void Abandon()
        {
            try { Directory.Delete(Environment.GetEnvironmentVariable("COFFERDAM_SCRATCH"), true); }
            catch (IOException) { }
            System.Diagnostics.Process.GetCurrentProcess().Kill();
        }
    }
}
