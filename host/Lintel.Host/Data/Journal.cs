using System.Globalization;
using System.Text.RegularExpressions;
using Lintel.Host.Changes;
using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Data;

/// <summary>What was applied and what failed. An entry is a file, so two Revits never write to the same one.</summary>
internal sealed class Journal(DataFolder data, Action<string> log)
{
    private static readonly Regex Time = new(@"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z\z");
    private static readonly string[] Texts = ["key", "document", "label"];

    private readonly string folder = Path.Combine(data.Root, DataFolder.Journal);
    private readonly HashSet<string> unreadable = [];

    /// <summary>Never throws: the change stands whether or not it could be noted.</summary>
    public Task Add(string key, string document, ChangeRequest request, IReadOnlyList<Tally> tallies, Problem? failure) => data.InTurn(() =>
    {
        var now = DateTime.UtcNow;
        var entry = new Entry(
            1, Formatted("yyyy-MM-dd'T'HH:mm:ss.fff'Z'"), key, document, request.Label, request.Run.Steps, tallies, failure?.Message);
        try
        {
            var name = $"{Formatted("yyyyMMdd-HHmmss-fffffff")}-{Hashes.NewName().Substring(0, 8)}.json";
            DataFolder.WriteWhole(Path.Combine(folder, Formatted("yyyy-MM"), name), Wire.Write(entry));
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            log($"The journal could not be written: {error.Message}");
        }

        return RpcServer.Nothing;

        string Formatted(string format) => now.ToString(format, CultureInfo.InvariantCulture);
    });

    public Task<object> List(int offset) => data.InTurn(() =>
    {
        var files = Directory.Exists(folder) ? Directory.GetFiles(folder, "*.json", SearchOption.AllDirectories) : [];
        var newestFirst = files.Except(unreadable).OrderByDescending(Path.GetFileName, StringComparer.Ordinal);
        var page = Page.From(newestFirst.Skip(offset).Select(Read).OfType<JToken>().Take(200), 0);
        return page with { Total = files.Except(unreadable).Count() };
    });

    private JToken? Read(string path)
    {
        try
        {
            var text = File.ReadAllText(path);
            var entry = new Input(Wire.Parse(text), "", Codes.FileError);
            entry["format"].Whole(1, 1);
            entry["time"].Text(Time, "a time");
            entry["outcome"].OneOf("applied", "failed");
            entry["tallies"].Items();
            foreach (var key in Texts) entry[key].Text();
            // An entry that no page could hold would hide all the older ones.
            var isTooLong = Wire.BytesOf(text) > Page.MostBytes;
            foreach (var step in RunRequest.In(entry).Steps.Where(_ => isTooLong)) step.Arguments.RemoveAll();
            return entry.Token;
        }
        catch (Exception error) when (error is JsonException or ProblemException or IOException or UnauthorizedAccessException)
        {
            unreadable.Add(path);
            log($"The journal entry {path} is left out: {error.Message}");
            return null;
        }
    }

    [JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
    private sealed record Entry(
        int Format,
        string Time,
        string Key,
        string Document,
        string Label,
        IReadOnlyList<Step> Steps,
        IReadOnlyList<Tally> Tallies,
        string? Error)
    {
        public string Outcome => Error is null ? "applied" : "failed";
    }
}
