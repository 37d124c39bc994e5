using System.IO.Compression;
using System.Text.Json;
using System.Xml.Linq;

namespace Lintel.StandIn.Tests;

/// <summary>Revit 2025's real signatures and documentation. They are Autodesk's, so they lie beside the checkout and not in it.</summary>
internal static class RevitApi
{
    public static readonly string? Folder = Find();

    private static readonly JsonSerializerOptions CamelCase = new(JsonSerializerDefaults.Web);

    public static List<ApiEntry> Surface()
    {
        using var reader = new StreamReader(Unzip("surface.jsonl.gz"));
        var lines = reader.ReadToEnd().Split('\n', StringSplitOptions.RemoveEmptyEntries);
        return [.. lines.Select(line => JsonSerializer.Deserialize<ApiEntry>(line, CamelCase)!)];
    }

    /// <summary>By a short name such as <c>Wall.Create</c>, with all its overloads.</summary>
    public static ILookup<string, XElement> Documentation()
    {
        using var xml = Unzip("RevitAPI.xml.gz");
        return XDocument.Load(xml).Descendants("member")
            .ToLookup(member => string.Join('.', member.Attribute("name")!.Value.Split('(')[0].Split('.')[^2..]));
    }

    private static GZipStream Unzip(string name) => new(File.OpenRead(Path.Combine(Folder!, name)), CompressionMode.Decompress);

    private static string? Find()
    {
        var folder = new DirectoryInfo(AppContext.BaseDirectory);
        while (folder is not null && !File.Exists(Path.Combine(folder.FullName, "Directory.Build.props"))) folder = folder.Parent;
        var year = Path.Combine(folder?.Parent?.FullName ?? "", "shared", "revit-api", "2025");
        return Directory.Exists(year) ? year : null;
    }
}

internal sealed record ApiParameter(string Name, string Type, string? Modifier = null);

internal sealed record ApiEntry(
    string Id,
    string Kind,
    string Name,
    string? DeclaringType,
    string? Base,
    string[]? Interfaces,
    string? Type,
    string? UnderlyingType,
    ApiParameter[]? Parameters,
    JsonElement Value,
    bool Get,
    bool Set,
    bool Static,
    bool Indexer,
    string? Obsolete);

internal sealed class RevitApiFactAttribute : FactAttribute
{
    public RevitApiFactAttribute()
    {
        if (RevitApi.Folder is null) Skip = "Revit's signatures are not in ../shared/revit-api/2025.";
    }
}
