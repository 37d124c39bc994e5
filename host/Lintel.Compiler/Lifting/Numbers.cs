using System.Globalization;
using System.Text.RegularExpressions;
using Lintel.Compiler.Provenance;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Lintel.Compiler.Lifting;

/// <summary>Tells sizes and counts from the numbers that are a script's own business.</summary>
internal sealed partial class Numbers(Flow flow, Editor editor, Hints hints)
{
    /// <summary>A tool's folder keeps a default to so many decimals.</summary>
    private const int Decimals = 6;

    private readonly Sizes sizes = new(flow, hints);

    public Literal? Read(SyntaxToken token, IReadOnlyList<SyntaxToken> messages)
    {
        if (token.Value is not (int or double) || token.Parent is not ExpressionSyntax node) return null;
        var magnitude = Convert.ToDouble(token.Value, CultureInfo.InvariantCulture);
        if (node.Parent is PrefixUnaryExpressionSyntax negated && negated.IsKind(SyntaxKind.UnaryMinusExpression)) node = negated;
        var value = node is LiteralExpressionSyntax ? magnitude : -magnitude;
        List<ExpressionSyntax> uses = [.. Reached(node, [])];
        if (magnitude == 0 || uses.Any(IsIndex) || uses.Any(use => Converts(use, magnitude))) return null;

        var (size, hint) = (sizes.Of(node, magnitude), hints.Of(node));
        if (IsTolerance(uses, size, magnitude, hint)) return null;
        if (size is { Measure: Measure.Length or Measure.Angle } && AsSize(node, value, size, messages) is { } sized)
            return sized with { Hint = hint };

        if (TakenAs(node) == SpecialType.System_Int32)
            return new(Kinds.Count, value, editor.Replace(node, Edit.Name)) { Hint = hint, IsPlain = magnitude < 2 || !uses.Any(Counts) };
        if (TakenAs(node) != SpecialType.System_Double) return null;
        var unit = size is null ? null : UnitName(size);
        return new(Kinds.Number, value.ToString("R", CultureInfo.InvariantCulture), editor.Replace(node, $"Typed.Number({Edit.Name})"))
        {
            Hint = unit is null ? hint : $"{(hint is null || hint.Contains('_') ? size!.Measure : hint)} ({unit})",
            IsPlain = unit is null,
        };
    }

    private static string? UnitName(Size size) => (size.Measure, size.TrueScale) switch
    {
        (Measure.Area, 1) => "ft²",
        (Measure.Volume, 1) => "ft³",
        (Measure.Area, < 1) => "m²",
        (Measure.Volume, < 1) => "m³",
        _ => null,
    };

    private static string Code(double number) => number.ToString("0.############", CultureInfo.InvariantCulture);

    [GeneratedRegex(@"(?i)\b(?:tol|tolerance|eps|epsilon)\b")]
    private static partial Regex Tolerant();

    private SpecialType? TakenAs(SyntaxNode node) => flow.Model.GetTypeInfo(node).ConvertedType is var type && type is { Name: "Nullable" }
        ? ((INamedTypeSymbol)type).TypeArguments[0].SpecialType
        : type?.SpecialType;

    private IEnumerable<ExpressionSyntax> Reached(ExpressionSyntax value, HashSet<SyntaxNode> seen) =>
        seen.Add(value) ? flow.Onward(value).SelectMany(next => Reached(next, seen)).Prepend(value) : [];

    /// <summary>It is the 304.8 of a conversion, or the 1 of <c>1 / 304.8</c>.</summary>
    private bool Converts(ExpressionSyntax use, double magnitude)
    {
        if (use.Parent is not BinaryExpressionSyntax product
            || product.Kind() is not (SyntaxKind.MultiplyExpression or SyntaxKind.DivideExpression))
            return false;
        var isConverted = flow.ConstantOf(Sizes.Beside(use)) is { } other && Measures.IsConversion(other);
        if (product.Left == use && product.IsKind(SyntaxKind.DivideExpression)) return isConverted && IsFactor(product);
        if (magnitude == 1) return true;
        if (Measures.IsConversion(magnitude)) return !(isConverted && product.Left == use && double.IsInteger(magnitude));
        return Measures.MayConvert(magnitude) && (product.IsKind(SyntaxKind.DivideExpression) || sizes.Of(use, magnitude) is null);
    }

    /// <summary>A metre in feet converts the figure that it multiplies. Times a counter, it is a spacing.</summary>
    private bool IsFactor(ExpressionSyntax value) => Measures.IsConversion(flow.ConstantOf(value) ?? 0) && Reached(value, []).Any(use =>
        use.Parent.IsKind(SyntaxKind.MultiplyExpression) && Sizes.Beside(use) is var other
        && (flow.ConstantOf(other) is not null || flow.TypeOf(other)?.SpecialType != SpecialType.System_Int32));

    private bool IsIndex(ExpressionSyntax use) => use.Parent switch
    {
        ArgumentSyntax { Parent: BracketedArgumentListSyntax } or InterpolationAlignmentClauseSyntax => true,
        ArgumentSyntax => flow.Receiving(use) is { } taker
            && (taker.ContainingType?.Name == "ElementId" || taker.Name is "index" or "startIndex" or "end" or "digits" or "decimals"),
        // A loop that goes through an array, which has the length that it has.
        BinaryExpressionSyntax test when Sizes.IsComparison(test)
            && test.Parent is ForStatementSyntax { Declaration.Variables: [var counter] } =>
            flow.ReadsOf(counter).Any(read =>
                read.Parent?.Parent?.Parent is ElementAccessExpressionSyntax item && flow.TypeOf(item.Expression) is IArrayTypeSymbol),
        BinaryExpressionSyntax sum => flow.TypeOf(sum)?.SpecialType == SpecialType.System_Int32 && IsIndex(sum),
        _ => false,
    };

    private bool Counts(ExpressionSyntax use) => Sizes.IsComparison(use.Parent)
        ? use.Parent!.Parent is ForStatementSyntax || hints.Measured(Sizes.Beside(use)) == "Count"
        : flow.Receiving(use) is { Name: "count" };

    private bool IsTolerance(List<ExpressionSyntax> uses, Size? size, double magnitude, string? hint) =>
        (hint is not null && Tolerant().IsMatch(hint))
        || (size is null ? uses : Reached(size.End, [])).Any(use => Sizes.IsComparison(use.Parent)
            && ((magnitude <= NumberRules.Tolerance && size?.TrueScale is null or 1) || IsDifference(flow.Source(Sizes.Beside(use)))));

    private bool IsDifference(ExpressionSyntax value) =>
        value is InvocationExpressionSyntax { ArgumentList.Arguments: [var only] } && flow.SymbolOf(value)?.Name == "Abs"
        && flow.Source(only.Expression).IsKind(SyntaxKind.SubtractExpression);

    /// <summary>The parameter comes in Revit's unit, and with its default the script must get the very number that it had.</summary>
    private Literal? AsSize(ExpressionSyntax node, double value, Size size, IReadOnlyList<SyntaxToken> messages)
    {
        var (kind, perInternal) = size.Measure == Measure.Length ? (Kinds.Length, Measures.MmPerFoot) : (Kinds.Angle, 180 / Math.PI);
        var wire = Math.Round(value / size.TrueScale * perInternal, Decimals);
        var bound = kind == Kinds.Length ? wire / Measures.MmPerFoot : wire / 180 * Math.PI;
        if (Math.Round(bound * size.TrueScale, Decimals) != value) return null;

        var scale = size.TrueScale == 1 ? "" : kind == Kinds.Angle ? " * 180 / Math.PI" : $" * {Code(size.TrueScale)}";
        var inOwnUnit = $"Math.Round({Edit.Name}{scale}, {Decimals})";
        var edits = IsWholly(node, size.End, bound) ? editor.Replace(size.End, Edit.Name)
            : TakenAs(node) == SpecialType.System_Double ? editor.Replace(node, inOwnUnit)
            : Widened(node) is { } widening ? [.. widening, .. editor.Replace(node, inOwnUnit)]
            // A whole number of any larger unit would lose much of what the user gives.
            : size.TrueScale == Measures.MmPerFoot ? editor.Replace(node, $"((int)Math.Round({Edit.Name}{scale}))")
            : null;
        var echoes = editor.Echoes(messages, Code(value), $"Typed.Text({inOwnUnit})", followedBy: " ?(?:[mc]?m|ft|°|deg|degrees|毫米|米|度)");
        return edits is null ? null : new(kind, wire, [.. edits, .. echoes]);
    }

    /// <summary>The expression is the number's conversion and nothing more, so the parameter can stand for all of it.</summary>
    private bool IsWholly(ExpressionSyntax node, ExpressionSyntax end, double bound) => end.Span.Contains(node.Span)
        && (end is InvocationExpressionSyntax call
            ? call.ArgumentList.Arguments[0].Expression == node
            : TakenAs(end) == SpecialType.System_Double && flow.ConstantOf(end) == bound
                && end.DescendantNodes().OfType<LiteralExpressionSyntax>().All(other =>
                    node.Contains(other) || Measures.MayConvert(flow.ConstantOf(other) ?? 0)));

    private bool IsTakenAsFraction(SyntaxNode value) => TakenAs(value) == SpecialType.System_Double
        || (value.Parent?.Kind() is SyntaxKind.MultiplyExpression or SyntaxKind.AddExpression or SyntaxKind.SubtractExpression
            or SyntaxKind.ParenthesizedExpression && TakenAs(value) == SpecialType.System_Int32 && IsTakenAsFraction(value.Parent));

    /// <summary>What makes a whole-number variable a fractional one, if every use takes it for that anyway.</summary>
    private Edit[]? Widened(ExpressionSyntax node) =>
        Flow.Declared(node) is { Parent: VariableDeclarationSyntax { Variables.Count: 1, Type: var type } } variable
        && flow.ReadsOf(variable).All(read =>
            IsTakenAsFraction(read) || read.Parent is InterpolationSyntax { FormatClause: null })
            ? [editor.Replace(type.Span, "double")]
            : null;
}
