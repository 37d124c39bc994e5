using Lintel.Compiler.Provenance;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Lintel.Compiler.Lifting;

/// <summary>A number's unit.</summary>
/// <param name="Scale">How many of it make one of Revit's, to the digit that the script has.</param>
/// <param name="End">The expression that has it in Revit's unit, or that is held against a measure.</param>
internal sealed record Size(Measure Measure, double Scale, ExpressionSyntax End)
{
    /// <summary>The scale of the unit that is meant: 3.28 feet to the metre is one of 0.3048.</summary>
    public double TrueScale => Measures.ScalesOf(Measure).First(scale => Measures.Near(Scale, scale));
}

/// <summary>Finds a number's unit from the conversions that it meets, or from what Revit takes it for.</summary>
internal sealed class Sizes(Flow flow, Hints hints)
{
    private static readonly Measure[] Measured = [Measure.Length, Measure.Angle, Measure.Area, Measure.Volume];

    public static bool IsComparison(SyntaxNode? node) => node?.Kind() is SyntaxKind.LessThanExpression or SyntaxKind.GreaterThanExpression
        or SyntaxKind.LessThanOrEqualExpression or SyntaxKind.GreaterThanOrEqualExpression
        or SyntaxKind.EqualsExpression or SyntaxKind.NotEqualsExpression;

    public static ExpressionSyntax Beside(ExpressionSyntax operand) =>
        operand.Parent is BinaryExpressionSyntax pair && pair.Left == operand ? pair.Right : ((BinaryExpressionSyntax)operand.Parent!).Left;

    public Size? Of(ExpressionSyntax number, double magnitude) => Follow(number, magnitude, scale: 1, []);

    private static Size? Known(double scale, ExpressionSyntax end, params Measure[] measures) => measures
        .Where(measure => Measures.ScalesOf(measure).Any(one => Measures.Near(scale, one)))
        .Select(measure => new Size(measure, scale, end))
        .FirstOrDefault();

    private Size? Follow(ExpressionSyntax value, double magnitude, double scale, HashSet<SyntaxNode> seen)
    {
        if (!seen.Add(value)) return null;
        if (Conversion(value, magnitude) is var (converted, by)) return Follow(converted, magnitude, scale * by, seen);
        // Twelve alone may be anything, but nobody divides by 304.8 except to convert.
        if (Measures.IsConversion(scale) && value.Parent is not ParenthesizedExpressionSyntax)
            return Known(scale, Flow.Bare(value), Measured);

        IEnumerable<ExpressionSyntax> onward = value.Parent switch
        {
            PrefixUnaryExpressionSyntax negated => [negated],
            BinaryExpressionSyntax sum when sum.Kind() is SyntaxKind.AddExpression or SyntaxKind.SubtractExpression => [sum],
            BinaryExpressionSyntax product when IsMultiple(value, product, magnitude) => [product],
            _ => flow.Onward(value),
        };
        return onward.Select(next => Follow(next, magnitude, scale, seen)).FirstOrDefault(size => size is not null) ?? Taken(value, scale);
    }

    /// <summary>The expression that converts the value, and what it divides it by.</summary>
    private (ExpressionSyntax Converted, double By)? Conversion(ExpressionSyntax value, double magnitude)
    {
        if (flow.Receiving(value) is { Ordinal: 0, ContainingSymbol.Name: "ConvertToInternalUnits" }
            && value.Parent?.Parent?.Parent is InvocationExpressionSyntax call)
            return UnitOf(call) is { } unit ? (call, unit) : null;
        if (value.Parent is not BinaryExpressionSyntax product || flow.ConstantOf(Beside(value)) is not { } factor) return null;
        // In 3 * 1000 / 304.8 the size is 3 m. In 1000 / 304.8 it is 1000 mm.
        var converts = factor == 1 || Measures.IsConversion(factor)
            || (Measures.MayConvert(factor) && (!Measures.MayConvert(magnitude) || product.Left == value));
        return !converts ? null
            : product.IsKind(SyntaxKind.MultiplyExpression) ? (product, 1 / factor)
            : product.IsKind(SyntaxKind.DivideExpression) && product.Left == value && IsFractional(product) ? (product, factor)
            : null;
    }

    private bool IsFractional(SyntaxNode node) => flow.TypeOf(node)?.SpecialType == SpecialType.System_Double;

    /// <summary>A size is still one when it is halved or taken so many times. The 2 that doubles it is none.</summary>
    private bool IsMultiple(ExpressionSyntax value, BinaryExpressionSyntax product, double magnitude) => product.Kind() switch
    {
        SyntaxKind.DivideExpression =>
            product.Left == value && (flow.ConstantOf(product.Right) is not null || !IsFractional(product.Right)),
        SyntaxKind.MultiplyExpression => flow.ConstantOf(Beside(value)) is { } times
            ? Math.Abs(times) < magnitude && !Measures.MayConvert(magnitude)
            : flow.TypeOf(Beside(value))?.SpecialType == SpecialType.System_Int32,
        _ => false,
    };

    private double? UnitOf(InvocationExpressionSyntax conversion) =>
        conversion.ArgumentList.Arguments is [_, var unit] && flow.Source(unit.Expression) is MemberAccessExpressionSyntax named
            ? Measures.ScaleOf(named.Name.Identifier.Text)
            : null;

    private Size? Taken(ExpressionSyntax value, double scale)
    {
        if (IsComparison(value.Parent))
        {
            var other = Beside(value);
            if (!IsFractional(other) && flow.TypeOf(other)?.Name != "Nullable") return null;
            var shown = scale * ScaleOf(other);
            return Measures.IsConversion(shown) ? Known(shown, value, Measured) : Named(hints.Measured(other), shown);
        }

        if (value.Parent is AssignmentExpressionSyntax { Left: var target } && Flow.IsRevits(flow.SymbolOf(target)) && IsFractional(target))
            return Named(hints.Measured(target), scale);
        if (flow.Receiving(value) is not { Type.SpecialType: SpecialType.System_Double } taker || !Flow.IsRevits(taker.ContainingType))
            return null;
        return (taker.ContainingType.Name, taker.ContainingSymbol.Name) switch
        {
            // A direction has no length.
            ("XYZ" or "UV", ".ctor") => flow.ConstantOf(value) is >= -1 and <= 1 ? null : Known(scale, value, Measure.Length),
            ("Parameter", _) => Hints.ReceiverOf(value.Parent?.Parent?.Parent) is { } set ? Named(hints.Measured(set), scale) : null,
            _ => Named(taker.Name, scale),
        };

        Size? Named(string? name, double its) =>
            name is not null && Measures.Named(name) is { } measure && Measured.Contains(measure) ? Known(its, value, measure) : null;
    }

    /// <summary>What a measure from the model has been multiplied by.</summary>
    private double ScaleOf(ExpressionSyntax measure) => flow.Source(measure) switch
    {
        BinaryExpressionSyntax product when product.IsKind(SyntaxKind.MultiplyExpression) =>
            (flow.ConstantOf(product.Left) ?? ScaleOf(product.Left)) * (flow.ConstantOf(product.Right) ?? ScaleOf(product.Right)),
        BinaryExpressionSyntax share when share.IsKind(SyntaxKind.DivideExpression) =>
            ScaleOf(share.Left) / (flow.ConstantOf(share.Right) ?? double.NaN),
        InvocationExpressionSyntax call => flow.SymbolOf(call) switch
        {
            { Name: "ConvertFromInternalUnits" } => UnitOf(call) ?? double.NaN,
            { ContainingType.Name: "Math", Name: "Round" or "Abs" } => ScaleOf(call.ArgumentList.Arguments[0].Expression),
            // The script's own function may convert.
            var other => Flow.IsRevits(other) ? 1 : double.NaN,
        },
        IdentifierNameSyntax => double.NaN,
        _ => 1,
    };
}
