using System.Text;

namespace Lintel.Host.Pipe;

/// <param name="Text">With U+FFFD for whatever is not UTF-8.</param>
/// <param name="IsUtf8">A line that was cut for its length counts as UTF-8, so that its length is what is refused.</param>
internal sealed record PipeLine(string Text, bool IsUtf8);

/// <summary>Cuts bytes into lines before it decodes them, so a character may be split across reads.</summary>
/// <param name="longest">A longer line is given at once, one byte past this, and the rest of it is dropped.</param>
internal sealed class LineCutter(int longest)
{
    private static readonly UTF8Encoding Strict = new(encoderShouldEmitUTF8Identifier: false, throwOnInvalidBytes: true);

    private readonly List<byte> held = [];
    private bool isDropping;

    /// <summary>The lines that these bytes end. Blank ones are left out.</summary>
    public List<PipeLine> Take(byte[] bytes, int count)
    {
        var lines = new List<PipeLine>();
        for (var at = 0; at < count; at++)
        {
            if (bytes[at] == '\n')
            {
                if (Decode([.. held]) is var line && !string.IsNullOrWhiteSpace(line.Text)) lines.Add(line);
                held.Clear();
                isDropping = false;
            }
            else if (!isDropping)
            {
                held.Add(bytes[at]);
                if (held.Count <= longest) continue;
                lines.Add(new(Encoding.UTF8.GetString([.. held]), IsUtf8: true));
                held.Clear();
                isDropping = true;
            }
        }

        return lines;
    }

    private static PipeLine Decode(byte[] bytes)
    {
        try
        {
            return new(Strict.GetString(bytes), IsUtf8: true);
        }
        catch (DecoderFallbackException)
        {
            return new(Encoding.UTF8.GetString(bytes), IsUtf8: false);
        }
    }
}
