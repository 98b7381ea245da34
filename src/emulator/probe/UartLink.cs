namespace Cofferdam
{
    using System.IO;
    using Antmicro.Renode.Peripherals.UART;

    /// Joins the UART to a stream that Renode inherits as descriptor 3. Virtual time stands still
    /// while the host thinks, so a conversation does not depend on the host's speed.
    public class UartLink
    {
        private readonly Stream stream = Channel.Open(3);
        private readonly MemoryStream sent = new();
        private readonly IUART uart;

        public UartLink(IUART uart)
        {
            this.uart = uart;
            uart.CharReceived += sent.WriteByte;
        }

        /// Hands over what the device sent, and waits for the host's bytes. False if it hung up.
        public bool Exchange()
        {
            sent.WriteTo(stream);
            sent.SetLength(0);
            var bytes = new byte[4096];
            var count = stream.Read(bytes);
            for (var i = 0; i < count; i++) uart.WriteChar(bytes[i]);
            return count > 0;
        }
    }
}
