using System.Collections.Concurrent;
using System.Text.RegularExpressions;
using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Newtonsoft.Json;

namespace Lintel.Host.Builds;

/// <summary>The data folder's <c>builds/BUILD/VERSION.json</c>. No file is written twice, so several Revits can share them.</summary>
internal sealed class BuildShelf(DataFolder data, Action<string> log)
{
    private const int MostBuilds = 500;
    private const int MostVersions = 50;

    private static readonly Regex IdPattern = new(@"^[0-9a-f]{32}\z");

    private readonly string folder = Path.Combine(data.Root, DataFolder.Builds);

    /// <summary>By file, the sorted hash codes of its elements.</summary>
    private readonly ConcurrentDictionary<string, int[]> made = new();

    public static string IdIn(Input id) => id.Text(IdPattern, "the id of a build");

    /// <summary>Never throws: the change stands whether or not it can be reopened.</summary>
    public bool Keep(Build build)
    {
        try
        {
            DataFolder.WriteWhole(Path.Combine(folder, build.Id, $"{build.Version}.json"), Wire.Write(build));
        }
        catch (Exception error) when (IsOfDisk(error))
        {
            log($"A build could not be kept: {error.Message}");
            return false;
        }

        Reading(() =>
        {
            foreach (var file in FilesOf(build.Id).Skip(MostVersions)) File.Delete(file);
            foreach (var id in Ids().Skip(MostBuilds)) Directory.Delete(Path.Combine(folder, id), recursive: true);
            return build;
        });
        return true;
    }

    /// <summary>The one that was last built or updated comes first.</summary>
    public IReadOnlyList<string> Ids() => Reading<List<string>>(() => !Directory.Exists(folder) ? [] :
    [
        .. new DirectoryInfo(folder).GetDirectories().Where(each => IdPattern.IsMatch(each.Name))
            .OrderByDescending(each => each.LastWriteTimeUtc).Select(each => each.Name),
    ]) ?? [];

    /// <summary>Newest first, each read when it is reached.</summary>
    public IEnumerable<Build> Versions(string id) => FilesOf(id).Select(file => Reading(() => Parse(file))).OfType<Build>();

    /// <summary>The builds that may have made one of the elements. Each click in the drawing asks, so a file is read only once.</summary>
    public IEnumerable<string> Naming(IEnumerable<string> elements)
    {
        var sought = elements.Select(StringComparer.Ordinal.GetHashCode).ToList();
        return Ids().Where(id => FilesOf(id).Select(file => made.GetOrAdd(file, MadeIn))
            .Any(all => sought.Any(one => Array.BinarySearch(all, one) >= 0)));

        int[] MadeIn(string file) =>
            [.. (Reading(() => Parse(file))?.Stamps.Keys.Select(StringComparer.Ordinal.GetHashCode) ?? []).OrderBy(code => code)];
    }

    private static bool IsOfDisk(Exception error) => error is IOException or UnauthorizedAccessException or ProblemException;

    private static Build Parse(string file)
    {
        using var reader = Wire.ReaderOf(File.ReadAllText(file), Wire.MaxDepth + 8);
        return JsonSerializer.Create().Deserialize<Build>(reader) is
        { Format: 1, Request.Steps.Count: > 0, Steps: not null, Stamps: not null, Signs: not null } build
            ? build
            : throw new JsonException($"{file} is not a build of format 1.");
    }

    private string[] FilesOf(string id) => Reading<string[]>(() => !Directory.Exists(Path.Combine(folder, id))
        ? []
        : [.. Directory.GetFiles(Path.Combine(folder, id), "*.json").OrderByDescending(file => file, StringComparer.Ordinal)]) ?? [];

    private T? Reading<T>(Func<T> read)
        where T : class
    {
        try
        {
            return read();
        }
        catch (Exception error) when (error is JsonException || IsOfDisk(error))
        {
            log($"A build was skipped: {error.Message}");
            return null;
        }
    }
}
