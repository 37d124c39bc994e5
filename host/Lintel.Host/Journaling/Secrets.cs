using System.Text.RegularExpressions;
using Lintel.Host.Rpc;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Journaling;

/// <summary>Keeps keys out of the journal: those that this host knows, and whatever looks like one. Safe on any thread.</summary>
internal sealed class Secrets
{
    private const string Mask = "[key]";

    /// <summary>People give a local server "x" for a key, and that is also in "900 x 2100".</summary>
    private const int Shortest = 4;

    /// <summary>So many of a key's first characters are no coincidence. A text that was cut short may hold no more of it.</summary>
    private const int Telling = 12;

    // Servers quote a wrong key in their refusals, users paste keys into the wrong box, and scripts hold them as literals.
    private static readonly Regex LooksLikeOne = new(
        @"(?<![A-Za-z0-9])((sk-|gsk_|hf_|AIza|xai-|gh[pousr]_|github_pat_|glpat-|xox[abprs]-)[A-Za-z0-9_*-]{20,}|AKIA[A-Z0-9]{16}"
        + @"|(?<![_-])eyJ[A-Za-z0-9_-]{10,}\.[A-Za-z0-9_-]{10,}\.[A-Za-z0-9_-]*)|(?<=Bearer )[A-Za-z0-9_.~+/=-]{16,}"
        + @"|(?<=(?i:api[ _-]?key|secret|password|token|密钥|密码)[""']? ?[:=：] ?[""']?)"
        + @"(?=[A-Za-z_.~+/=-]{0,200}\d)[A-Za-z0-9_.~+/=-]{8,}");

    /// <summary>A key may be a plain word, and the journal's own words must stay readable by the journal.</summary>
    private static readonly HashSet<string> OwnWords = ["by", "outcome", "door", "kind", "how", "tool", "time", "unit", "source", "type"];

    private readonly object gate = new();
    private volatile string[] known = [];

    /// <summary>For as long as the process lasts, since a replaced key may still be good.</summary>
    public void Add(string secret)
    {
        lock (gate)
        {
            if (secret.Length >= Shortest && !known.Contains(secret))
                known = [.. known.Append(secret).OrderByDescending(each => each.Length)];
        }
    }

    /// <summary>The value as JSON.</summary>
    public string Without(object value)
    {
        var json = (JContainer)Wire.AsSent(value);
        foreach (var token in json.Descendants().Reverse().ToList())
        {
            if (token is JValue { Value: string text } leaf)
                leaf.Value = Masked(text, isOwnWord: leaf.Parent is JProperty { Name: var name } && OwnWords.Contains(name));
            else if (token is JProperty member && Masked(member.Name, isOwnWord: true) is var masked && masked != member.Name)
                Rename(member, masked);
        }

        return Wire.Write(json);
    }

    private static void Rename(JProperty member, string name)
    {
        var members = (JObject)member.Parent!;
        member.Remove();
        members[name] = member.Value;
    }

    private string Masked(string text, bool isOwnWord)
    {
        foreach (var secret in known)
        {
            if (secret.Length >= Telling) text = WithoutStartsOf(secret, text);
            else if (!isOwnWord && text.Contains(secret))
                text = Regex.Replace(text, $"(?<![A-Za-z0-9]){Regex.Escape(secret)}(?![A-Za-z0-9])", Mask);
        }

        return LooksLikeOne.Replace(text, Mask);
    }

    private static string WithoutStartsOf(string secret, string text)
    {
        var start = secret.Substring(0, Telling);
        for (var at = 0; (at = text.IndexOf(start, at, StringComparison.Ordinal)) >= 0; at += Mask.Length)
        {
            var length = Telling;
            while (length < secret.Length && at + length < text.Length && text[at + length] == secret[length]) length++;
            text = text.Substring(0, at) + Mask + text.Substring(at + length);
        }

        return text;
    }
}
