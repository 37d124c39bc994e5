using System.Globalization;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Rpc;

/// <summary>A piece of untrusted JSON that knows its own place, so that every complaint names it.</summary>
/// <param name="Token">Null where the piece was left out.</param>
/// <param name="Path">Such as <c>steps[0].tool</c>.</param>
/// <param name="Code">The error code of complaints.</param>
internal readonly record struct Input(JToken? Token, string Path, string Code)
{
    /// <summary>Who sent it. Only a request's parameters as a whole know.</summary>
    public Caller Caller { get; init; } = Caller.Pane;

    public bool IsAbsent => Token is null or { Type: JTokenType.Null };

    public bool IsText => Token?.Type == JTokenType.String;

    public bool IsNumber => Token?.Type is JTokenType.Integer or JTokenType.Float;

    public IReadOnlyList<string> Keys => [.. Members().Properties().Select(property => property.Name)];

    public Input this[string key] => new(Members()[key], Path.Length == 0 ? key : $"{Path}.{key}", Code);

    /// <summary>Null where the piece is left out or is JSON's null.</summary>
    public Input? Optional => IsAbsent ? null : this;

    public bool Has(string key) => Token is JObject members && members.ContainsKey(key);

    public JObject Members() => Token as JObject ?? throw MustBe("an object");

    /// <summary>Refuses any other key, since a misspelt one would be ignored and change the meaning.</summary>
    public Input Only(params string[] keys) =>
        Keys.Except(keys).FirstOrDefault() is { } stray
            ? throw Fault($"has an unknown key \"{stray}\".{Spelling.DidYouMean(stray, keys)}")
            : this;

    public string Text() => IsText ? (string)Token! : throw MustBe("text");

    public string Text(int longest) =>
        Text() is var text && text.Length > 0 && text.Length <= longest ? text : throw MustBe($"text of 1 to {longest} characters");

    public string Text(Regex pattern, string description) => IsText && pattern.IsMatch(Text()) ? Text() : throw MustBe(description);

    public string OneOf(params IReadOnlyList<string> options) =>
        IsText && options.Contains(Text()) ? Text() : throw MustBe($"one of {string.Join(", ", options)}");

    public byte[] Base64()
    {
        try
        {
            return Convert.FromBase64String(Text());
        }
        catch (FormatException)
        {
            throw MustBe("base64");
        }
    }

    public bool YesNo() => Token?.Type == JTokenType.Boolean ? (bool)Token : throw MustBe("true or false");

    public double Number() =>
        IsNumber && (double)Token! is var number && Math.Abs(number) <= double.MaxValue ? number : throw MustBe("a number");

    public int Whole(int least = 0, int most = int.MaxValue) =>
        IsNumber && (double)Token! is var number && number == Math.Floor(number) && number >= least && number <= most
            ? (int)number
            : throw MustBe(FormattableString.Invariant($"a whole number from {least} to {most}"));

    public IReadOnlyList<Input> Items(int least = 0, int most = int.MaxValue)
    {
        if (Token is not JArray items) throw MustBe("a list");
        if (items.Count < least || items.Count > most)
        {
            var bound = least == most ? $"{least}" : items.Count < least ? $"at least {least}" : $"at most {most}";
            throw Fault($"must list {bound}, but lists {items.Count}.");
        }

        var (path, code) = (Path, Code);
        return [.. items.Select((item, index) => new Input(item, $"{path}[{index}]", code))];
    }

    public ProblemException MustBe(string wanted) => Fault($"must be {wanted}, but is {Shown()}.");

    public ProblemException Fault(string predicate) =>
        new(Code, $"{(Path.Length == 0 ? "It" : Path)} {predicate}", "Correct it and try again.");

    private string Shown() => Token switch
    {
        null => "missing",
        JObject => "an object",
        JArray => "a list",
        JValue { Value: string text } => text.Length <= 80 ? $"\"{text}\"" : $"text of {text.Length} characters",
        JValue { Value: { } value } => Convert.ToString(value, CultureInfo.InvariantCulture)!.ToLowerInvariant(),
        _ => "null",
    };
}
