using System.Text;
using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Journaling;

/// <summary>A line's head, and where its detail is.</summary>
internal sealed record Filed(Line Line, JournalFile File, long Start, int Length)
{
    /// <summary>Empty if the file has gone or the line is damaged.</summary>
    public JObject Detail() => File.DetailOf(this);
}

/// <summary>One file of the journal, of which only what was added since the last look is read.</summary>
internal sealed class JournalFile(string path, Action<Filed> found, Action<string> log)
{
    private const int LargestFile = 50_000_000;

    private static readonly JsonSerializer Heads = JsonSerializer.Create();
    private static readonly byte[] StartOfTotals = Encoding.UTF8.GetBytes($"{Line.EndOfHead},\"totals\":");

    /// <summary>The first format had a file for each entry.</summary>
    private readonly bool isOneEntry = !path.EndsWith(JournalWriter.Extension, StringComparison.OrdinalIgnoreCase);
    private long lengthRead;

    public long LengthSeen { get; private set; }

    private bool ReadsTotals { get; init; }

    /// <summary>Oldest first.</summary>
    public static List<(string Path, long Length)> AllIn(string folder) =>
    [
        .. (Directory.Exists(folder) ? new DirectoryInfo(folder).GetFiles("*.json*", SearchOption.AllDirectories) : [])
            .Where(file => file.Extension is ".json" or JournalWriter.Extension)
            .OrderBy(file => file.Name, StringComparer.Ordinal)
            .Select(file => (file.FullName, LengthOf(file))),
    ];

    /// <summary>Null if it was edited into something else.</summary>
    public static Total? TotalIn(JToken json)
    {
        try
        {
            return (json as JObject)?.ToObject<Total>(Heads) is { CategoryName: not null } total ? total : null;
        }
        catch (JsonException)
        {
            return null;
        }
    }

    /// <summary>All that has been seen of the file, with each apply's totals. What is damaged was logged the first time.</summary>
    public void ReadAgain(Action<Filed> take)
    {
        var again = new JournalFile(path, take, _ => { }) { ReadsTotals = true };
        again.CatchUp(LengthSeen);
        // A total that left a file out would look true.
        if (again.LengthSeen != LengthSeen && File.Exists(path)) throw new IOException($"The journal file {path} cannot be read just now.");
    }

    public void CatchUp(long length)
    {
        if (length == LengthSeen || (isOneEntry && LengthSeen > 0)) return;
        try
        {
            if (length > LargestFile) log($"The journal file {path} is left out: it is longer than {LargestFile} bytes.");
            else if (isOneEntry) Take(() => FirstFormat().Line, 0, 0);
            else TakeLines(BytesAt(lengthRead, (int)(length - lengthRead)));
            LengthSeen = length;
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            log($"The journal file {path} is left out for now: {error.Message}");
        }
    }

    public JObject DetailOf(Filed filed) => WholeOf(filed)["detail"] as JObject ?? [];

    /// <summary>Empty if the file has gone or the line is damaged.</summary>
    public JObject WholeOf(Filed filed)
    {
        try
        {
            if (isOneEntry) return new JObject { ["detail"] = FirstFormat().Detail };
            var line = new Input(Wire.Parse(Encoding.UTF8.GetString(BytesAt(filed.Start, filed.Length))), "", Codes.FileError);
            // The file may have been edited since its heads were read.
            line["id"].OneOf(filed.Line.Id);
            line["detail"].Members();
            return line.Members();
        }
        catch (Exception error) when (error is JsonException or ProblemException or IOException or UnauthorizedAccessException)
        {
            log($"A line of {path} has lost its detail: {error.Message}");
            return [];
        }
    }

    /// <summary>What follows the last line break is torn, or still being written.</summary>
    private void TakeLines(byte[] bytes)
    {
        var start = 0;
        for (int end; (end = Array.IndexOf(bytes, (byte)'\n', start)) >= 0; start = end + 1)
        {
            var tab = Array.IndexOf(bytes, (byte)Line.EndOfHead, start, end - start);
            var hasTotals = tab >= 0 && end - tab > StartOfTotals.Length
                && new ArraySegment<byte>(bytes, tab, StartOfTotals.Length).SequenceEqual(StartOfTotals);
            if (hasTotals && ReadsTotals) tab = Array.IndexOf(bytes, (byte)Line.EndOfHead, tab + 1, end - tab - 1);
            var head = Encoding.UTF8.GetString(bytes, start, (tab < 0 ? end : tab) - start) + (tab < 0 ? "" : "}");
            if (hasTotals || end - start < Wire.MaxMessageBytes) Take(() => HeadIn(head), lengthRead + start, end - start);
        }

        lengthRead += start;
    }

    private static Line? HeadIn(string text)
    {
        using var reader = Wire.ReaderOf(text, Wire.MaxDepth);
        return Heads.Deserialize<Line>(reader);
    }

    private static long LengthOf(FileInfo file)
    {
        try
        {
            return file.Length;
        }
        catch (FileNotFoundException)
        {
            // Another Revit has just pruned it.
            return 0;
        }
    }

    private void Take(Func<Line?> read, long start, int length)
    {
        try
        {
            if (read() is not { IsSound: true } line) throw new JsonException("It is not a line of a format that this release knows.");
            found(new Filed(line, this, start, length));
        }
        catch (Exception error) when (error is JsonException or ProblemException)
        {
            log($"The journal's entry at byte {start} of {path} is left out: {error.Message}");
        }
    }

    private (Line Line, JObject Detail) FirstFormat()
    {
        var entry = new Input(Wire.Parse(File.ReadAllText(path)), "", Codes.FileError);
        var (id, outcome) = (Path.GetFileNameWithoutExtension(path), entry["outcome"].OneOf(Outcomes.Applied, Outcomes.Failed));
        entry["tallies"].Items();
        var line = new Line(Line.Host, id, entry["time"].Text(), entry["document"].Text(), entry["label"].Text(), outcome)
        {
            Format = entry["format"].Whole(1, 1),
            Error = entry["error"].Optional?.Text(),
            Tallies = entry["tallies"].Token!.ToObject<List<Changes.Tally>>(Heads),
            IsRolledBack = outcome == Outcomes.Failed,
        };
        return (line, (JObject)Wire.AsSent(new FactDetail(entry["key"].Text(), FactDetail.Bounded(RunRequest.In(entry).Steps))));
    }

    private byte[] BytesAt(long start, int length)
    {
        using var stream = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);
        stream.Position = start;
        using var reader = new BinaryReader(stream);
        return reader.ReadBytes(length);
    }
}
