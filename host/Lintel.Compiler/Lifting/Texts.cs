using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Lintel.Compiler.Lifting;

/// <summary>Tells the texts that a script seeks in the model or writes to it from those that it only shows.</summary>
internal sealed class Texts(Flow flow, Editor editor, Hints hints)
{
    private const int ShortestEcho = 3;

    /// <summary>A link's types have this model's names, but ids of their own.</summary>
    private readonly bool readsLinks = flow.Model.SyntaxTree.ToString().Contains("GetLinkDocument");

    private enum Role
    {
        Shown,

        /// <summary>It says which parameter or category is meant.</summary>
        Key,
        Value,
    }

    public bool IsMessage(SyntaxToken token) => UsesOf(token).All(use => use.Role == Role.Shown);

    public Literal? Read(SyntaxToken token, IReadOnlyList<SyntaxToken> messages)
    {
        var (text, node) = (token.ValueText, token.Parent!);
        var isPiece = node is InterpolatedStringTextSyntax;
        List<Use> uses = [.. UsesOf(token).Where(use => use.Role != Role.Shown)];
        if (uses.Count == 0 || text.Length == 0 || (isPiece && (!Editor.IsInterpolatedText(token) || text.IndexOfAny(['{', '}']) >= 0)))
            return null;

        Edit[] Spelt(string code) =>
        [
            .. editor.Replace(node, isPiece ? $"{{{code}}}" : code),
            .. text.Length >= ShortestEcho ? editor.Echoes(messages, text, code) : [],
        ];
        var asText = new Literal(Kinds.Text, text, Spelt(Edit.Name))
        {
            Hint = hints.Of(node as ExpressionSyntax ?? (ExpressionSyntax)node.Parent!),
            IsPlain = uses.All(use => use.Role == Role.Key) || !text.Any(char.IsLetterOrDigit),
        };
        var named = asText with { AsText = asText.Edits, Hint = Flow.Declared(node) is null ? null : asText.Hint };
        if (uses.Any(use => use.Names == Kinds.Level))
            return named with { Kind = Kinds.Level, Edits = editor.Reading(Spelt(Editor.Read("Name"))) };

        // Types of two families may share a name, so the script must go by the chosen one's id, which only a plain test allows.
        List<Use> tests = [.. uses.Where(use => use.Names == Kinds.Type)];
        if (tests.Count == 0 || readsLinks || !tests.All(test => IsOwnTest(test, node))) return asText;
        var family = tests.Select(test => FamilyBeside(test.At)).FirstOrDefault(found => found is not null);
        Edit[] byId =
            [.. tests.SelectMany(test => editor.Replace(test.At, Editor.Read("Id")).Append(editor.Replace(test.Name!.Span, "Id")))];
        var familyName = Editor.Read("FamilyName");
        Edit[] ofFamily = family is null ? []
            : [.. editor.Replace(family, familyName), .. editor.Echoes(messages, family.Token.ValueText, familyName)];
        return named with
        {
            Kind = Kinds.Type,
            Family = family?.Token.ValueText,
            Edits = editor.Reading(
                [.. byId, .. ofFamily, .. Spelt(Editor.Read("Name")).Where(edit => !byId.Any(id => id.Start == edit.Start))]),
        };
    }

    private static bool Is(ITypeSymbol? type, string name) => type is not null && (type.Name == name || Is(type.BaseType, name));

    private static bool IsEquality(SyntaxNode? node) => node?.Kind() is SyntaxKind.EqualsExpression or SyntaxKind.NotEqualsExpression;

    private static ExpressionSyntax Opposite(ExpressionSyntax side) =>
        side.Parent is BinaryExpressionSyntax test && test.Left == side ? test.Right : ((BinaryExpressionSyntax)side.Parent!).Left;

    /// <summary>The test is of this text and no other, as it would not be in a function that is called twice.</summary>
    private bool IsOwnTest(Use test, SyntaxNode literal) =>
        IsEquality(test.At.Parent) && flow.Source(test.At) == literal && test.Name?.Parent == Flow.Bare(Opposite(test.At));

    private LiteralExpressionSyntax? FamilyBeside(ExpressionSyntax name) =>
        (name.Ancestors().TakeWhile(outer => outer is not (LambdaExpressionSyntax or StatementSyntax)).LastOrDefault() ?? name)
        .DescendantNodes().OfType<MemberAccessExpressionSyntax>()
        .Where(member => IsEquality(member.Parent) && $"{member}" is var read
            && (read.EndsWith(".FamilyName", StringComparison.Ordinal) || read.EndsWith(".Family.Name", StringComparison.Ordinal)))
        .Select(member => flow.Source(Opposite(member)) as LiteralExpressionSyntax)
        .ToList() is [{ Token.Value: string } only] ? only : null;

    private IEnumerable<Use> UsesOf(SyntaxToken token) => token.Parent switch
    {
        InterpolatedStringTextSyntax { Parent: ExpressionSyntax whole } => UsesOf(whole, isWhole: false, []),
        ExpressionSyntax literal => UsesOf(literal, isWhole: true, []),
        _ => [],
    };

    private IEnumerable<Use> UsesOf(ExpressionSyntax text, bool isWhole, HashSet<SyntaxNode> seen)
    {
        if (!seen.Add(text)) return [];
        var joined = text.Parent switch
        {
            BinaryExpressionSyntax sum when sum.IsKind(SyntaxKind.AddExpression) => sum,
            InterpolationSyntax { Parent: ExpressionSyntax whole } => whole,
            _ => null,
        };
        if (joined is not null) return UsesOf(joined, isWhole: false, seen);
        return flow.Onward(text).ToList() is { Count: > 0 } onward
            ? onward.SelectMany(next => UsesOf(next, isWhole, seen))
            : [isWhole ? UseOf(text) : UseOf(text) with { Names = null }];
    }

    private Use UseOf(ExpressionSyntax text)
    {
        if (IsEquality(text.Parent)) return Against(text, Opposite(text));
        if (text.Parent is AssignmentExpressionSyntax written)
            return new(text, Flow.IsRevits(flow.SymbolOf(written.Left)) ? Role.Value : Role.Shown);
        if (text.Parent is MemberAccessExpressionSyntax { Name.Identifier.Text: "Equals" or "Contains" } method
            && method.Parent is InvocationExpressionSyntax test)
            return test.ArgumentList.Arguments is [var other, ..] ? Against(text, other.Expression) : new(text, Role.Shown);
        if (flow.Receiving(text) is not { ContainingSymbol: var member }) return new(text, Role.Shown);

        var call = text.Parent!.Parent!.Parent!;
        return (member.ContainingType.Name, member.Name) switch
        {
            ("String", "Equals") => Against(text, member.IsStatic
                ? ((InvocationExpressionSyntax)call).ArgumentList.Arguments.First(each => each != text.Parent).Expression
                : Hints.ReceiverOf(call)!),
            ("String", "Contains" or "StartsWith" or "EndsWith" or "IndexOf" or "Replace") or ("Field", "Write") => new(text, Role.Value),
            ("Dictionary", _) when flow.TypeOf(call)?.Name == "Level" => new(text, Role.Value) { Names = Kinds.Level },
            ("Regex", _) or (_, "LookupParameter" or "GetParameters") => new(text, Role.Key),
            ("Transaction" or "TransactionGroup" or "ForgeTypeId", _) => new(text, Role.Shown),
            _ => new(text, Flow.IsRevits(member) ? Role.Value : Role.Shown),
        };
    }

    private Use Against(ExpressionSyntax text, ExpressionSyntax other)
    {
        var read = flow.Source(other);
        while (read is ConditionalAccessExpressionSyntax maybe) read = maybe.WhenNotNull;
        var (name, owner) = read switch
        {
            MemberAccessExpressionSyntax member => (member.Name, member.Expression),
            MemberBindingExpressionSyntax { Parent: ConditionalAccessExpressionSyntax maybe } member => (member.Name, maybe.Expression),
            _ => (null, null),
        };
        if (owner is null || name?.Identifier.Text != "Name") return new(text, Role.Value);
        var type = flow.TypeOf(owner) is { Name: not "Element" } known ? known : Collected(owner);
        return new(text, Is(type, "Definition") || Is(type, "Category") ? Role.Key : Role.Value)
        {
            Name = name,
            Names = Is(type, "Level") ? Kinds.Level : Is(type, "ElementType") ? Kinds.Type : null,
        };
    }

    /// <summary>The class of a plain element: what its collector was narrowed to, or what the id that found it is of.</summary>
    private ITypeSymbol? Collected(ExpressionSyntax element)
    {
        var declared = flow.SymbolOf(element)?.DeclaringSyntaxReferences.FirstOrDefault()?.GetSyntax();
        var source = declared switch
        {
            ForEachStatementSyntax loop => loop.Expression,
            ParameterSyntax => Hints.ReceiverOf(declared.FirstAncestorOrSelf<InvocationExpressionSyntax>()),
            _ => element,
        };
        for (; source is not null; source = Hints.ReceiverOf(flow.Source(source)))
        {
            if (flow.Source(source) is not InvocationExpressionSyntax call) continue;
            var argument = call.ArgumentList.Arguments.FirstOrDefault()?.Expression;
            if (argument is TypeOfExpressionSyntax sought) return flow.TypeOf(sought.Type);
            var word = (argument as MemberAccessExpressionSyntax)?.Name.Identifier.Text;
            if (word is "OST_Levels" or "LevelId") return Revit("Level");
            if (flow.SymbolOf(call)?.Name == "WhereElementIsElementType") return Revit("ElementType");
        }

        return null;

        ITypeSymbol? Revit(string name) => flow.Model.Compilation.GetTypeByMetadataName($"Autodesk.Revit.DB.{name}");
    }

    private sealed record Use(ExpressionSyntax At, Role Role)
    {
        /// <summary>The kind of thing whose whole name it is held against.</summary>
        public string? Names { get; init; }

        /// <summary>The <c>Name</c> that is read there.</summary>
        public SimpleNameSyntax? Name { get; init; }
    }
}
