using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;
using Newtonsoft.Json;

namespace Lintel.Host.Sharing;

/// <summary>What a tool last took from a place, or gave to it, as web/src/bridge/sharing.ts describes it.</summary>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record ToolLink(string Kind, string Place, string Path, string Stamp, string Hash, string? Title)
{
    public const int LongestPath = 1000;

    public static ToolLink In(Input link, string hash) => new(
        link["kind"].OneOf("team", "file", "published"),
        link["place"].Text(LongestPath),
        link["path"].Text(LongestPath),
        link["stamp"].Text(100),
        hash,
        link["title"].Optional?.Text(200));
}

/// <summary>Each tool's links.json. Nothing runs on the strength of it: a tool whose links are lost is only offered again.</summary>
internal sealed class ToolLinks(ToolStore tools)
{
    private const int Format = 1;
    private const int MostLinks = 40;

    /// <summary>Newest first.</summary>
    public IReadOnlyList<ToolLink> Of(string name)
    {
        if (!File.Exists(PathOf(name))) return [];
        try
        {
            var file = new Input(Wire.Parse(File.ReadAllText(PathOf(name))), "", Codes.InvalidTool);
            file["format"].Whole(Format, Format);
            return [.. file["links"].Items(0, MostLinks).Select(link => ToolLink.In(link, link["hash"].Text(100)))];
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or JsonException or ProblemException)
        {
            return [];
        }
    }

    /// <summary>A team's folder updates one tool, so any other loses its link to it.</summary>
    public void Add(string name, ToolLink link, FileBatch batch)
    {
        foreach (var other in link.Kind == "file" ? [] : tools.UsersNames().Where(each => each != name && Of(each).Any(IsReplaced)))
            Write(other, Others(other), batch);
        Write(name, Others(name).Prepend(link), batch);

        bool IsReplaced(ToolLink old) => (old.Place, old.Path) == (link.Place, link.Path);
        IEnumerable<ToolLink> Others(string tool) => Of(tool).Where(old => !IsReplaced(old));
    }

    private void Write(string name, IEnumerable<ToolLink> links, FileBatch batch) =>
        batch.Write(PathOf(name), Wire.Write(new { Format, Links = links.Take(MostLinks) }) + "\n");

    private string PathOf(string name) => Path.Combine(tools.FolderOf(name), "links.json");
}
