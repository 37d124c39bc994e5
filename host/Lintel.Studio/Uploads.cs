using Lintel.Host.Rpc;

namespace Lintel.Studio;

/// <summary>Joins the parts of a building, in whatever order they come. Safe on any thread.</summary>
internal sealed class Uploads
{
    private const int MostParts = 10_000;
    private const int MostCharacters = 400_000_000;

    private readonly Recent<string?[]> unfinished = new(mostItems: 4, mostWeight: MostCharacters);

    /// <returns>The whole text once every part has come, and until then null.</returns>
    public string? Add(Input request)
    {
        var name = request["upload"].Text(100);
        var count = request["parts"].Whole(1, MostParts);
        var (part, text) = (request["part"].Whole(0, count - 1), request["text"].Text());
        lock (unfinished)
        {
            var parts = unfinished.Find(name) ?? new string?[count];
            if (parts.Length != count) throw request["parts"].MustBe($"{parts.Length}, as in the upload's other parts");
            parts[part] = text;
            var length = parts.Sum(each => each?.Length ?? 0);
            unfinished.Remove(name);
            if (length > MostCharacters)
                throw new ProblemException(
                    Codes.TooLarge, $"The building is longer than {MostCharacters} characters.", "Open a part of the model.");
            if (!parts.Contains(null)) return string.Concat(parts);
            unfinished.Put(name, parts, length);
            return null;
        }
    }
}
