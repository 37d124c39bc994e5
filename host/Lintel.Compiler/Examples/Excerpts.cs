using System.Net;
using System.Text;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace Lintel.Compiler.Examples;

/// <summary>A method's code and comment, as they read on their own.</summary>
internal static partial class Excerpts
{
    private const int LongestSummary = 2000;

    /// <summary>Without the noise, and moved to the left margin.</summary>
    public static string Code(SourceText text, TextSpan span, IEnumerable<SyntaxNode> noise)
    {
        var code = new StringBuilder();
        var next = span.Start;
        foreach (var statement in noise.OrderBy(each => each.SpanStart))
        {
            var standsAlone = statement.Parent is BlockSyntax or SwitchSectionSyntax or GlobalStatementSyntax;
            // The comment above a statement goes with it, but half an #if must not.
            var cut = standsAlone && !statement.ContainsDirectives ? statement.FullSpan : statement.Span;
            code.Append(text.ToString(TextSpan.FromBounds(next, Math.Max(next, cut.Start)))).Append(standsAlone ? "" : "{ }");
            next = Math.Min(cut.End, span.End);
        }

        code.Append(text.ToString(TextSpan.FromBounds(next, span.End)));
        var margin = IndentOf(text.Lines.GetLineFromPosition(span.Start).ToString());
        var lines = code.ToString().ReplaceLineEndings("\n").Split('\n').Select(line => line[Math.Min(margin, IndentOf(line))..].TrimEnd());
        return BlankLines().Replace(string.Join('\n', lines), "\n\n").Trim();
    }

    /// <summary>Its <c>summary</c>, or else the comment above it.</summary>
    public static string? Summary(SyntaxNode node)
    {
        var comments = node.GetLeadingTrivia().Where(trivia => trivia.Kind()
            is SyntaxKind.SingleLineDocumentationCommentTrivia or SyntaxKind.MultiLineDocumentationCommentTrivia
            or SyntaxKind.SingleLineCommentTrivia or SyntaxKind.MultiLineCommentTrivia);
        var text = CommentMarks().Replace(string.Join('\n', comments.Select(trivia => trivia.ToFullString())), " ");
        if (SummaryTag().Match(text) is { Success: true } summary)
            text = WebUtility.HtmlDecode(Tag().Replace(summary.Groups[1].Value, "${name}"));
        text = string.Join(' ', text.Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries));
        return text.Any(char.IsLetter) ? text[..Math.Min(text.Length, LongestSummary)] : null;
    }

    private static int IndentOf(string line) => line.Length - line.AsSpan().TrimStart().Length;

    [GeneratedRegex(@"\n{3,}")]
    private static partial Regex BlankLines();

    [GeneratedRegex(@"^[ \t]*(/{2,}|/\*+|\*+(?!/))|\*/", RegexOptions.Multiline)]
    private static partial Regex CommentMarks();

    [GeneratedRegex("<summary>(.*?)(</summary>|$)", RegexOptions.Singleline)]
    private static partial Regex SummaryTag();

    [GeneratedRegex("""<\w+\s+\w+="(\w:)?(?<name>[^"]*)"\s*/>|</?\w[^<>]*>""")]
    private static partial Regex Tag();
}
