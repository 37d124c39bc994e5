using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Operations;

namespace Lintel.Compiler.Lifting;

/// <summary>Where a value goes unchanged: through brackets, variables, lists and the script's own functions.</summary>
internal sealed class Flow
{
    private readonly ILookup<ISymbol?, ExpressionSyntax> reads;
    private readonly HashSet<ISymbol?> assigned;

    public Flow(SemanticModel model)
    {
        Model = model;
        IdentifierNameSyntax[] names = [.. model.SyntaxTree.GetRoot().DescendantNodes().OfType<IdentifierNameSyntax>()];
        reads = names.ToLookup(SymbolOf, name => (ExpressionSyntax)name, SymbolEqualityComparer.Default);
        assigned = new(names.Where(IsAssigned).Select(SymbolOf), SymbolEqualityComparer.Default);
    }

    public SemanticModel Model { get; }

    public static ExpressionSyntax Bare(ExpressionSyntax expression) =>
        expression is ParenthesizedExpressionSyntax bracketed ? Bare(bracketed.Expression) : expression;

    /// <summary>The variable that it is the first value of.</summary>
    public static VariableDeclaratorSyntax? Declared(SyntaxNode node) =>
        (node.Parent as EqualsValueClauseSyntax)?.Parent as VariableDeclaratorSyntax;

    public static bool IsRevits(ISymbol? symbol) =>
        symbol?.ContainingNamespace?.ToString()?.StartsWith("Autodesk.", StringComparison.Ordinal) == true;

    public ISymbol? SymbolOf(SyntaxNode node) => Model.GetSymbolInfo(node).Symbol?.OriginalDefinition;

    public ITypeSymbol? TypeOf(SyntaxNode node) => Model.GetTypeInfo(node).Type;

    public IEnumerable<ExpressionSyntax> ReadsOf(SyntaxNode declaration) =>
        Model.GetDeclaredSymbol(declaration) is { } symbol ? reads[symbol] : [];

    /// <summary>The parameter that it is the argument of.</summary>
    public IParameterSymbol? Receiving(SyntaxNode node) => node.Parent is ArgumentSyntax argument
        ? Model.GetOperation(node)?.Parent is var outer && (outer as IArgumentOperation ?? outer?.Parent as IArgumentOperation) is { } bound
            ? bound.Parameter
            : (Model.GetOperation(argument) as IArgumentOperation)?.Parameter
        : null;

    /// <summary>What a variable that is never changed stands for, and else the expression itself.</summary>
    public ExpressionSyntax Source(ExpressionSyntax expression) =>
        Bare(expression) is IdentifierNameSyntax name && SymbolOf(name) is ILocalSymbol local && !assigned.Contains(local)
        && local.DeclaringSyntaxReferences is [var only] && only.GetSyntax() is VariableDeclaratorSyntax { Initializer.Value: var first }
            ? Source(first)
            : Bare(expression);

    public double? ConstantOf(ExpressionSyntax expression) => Model.GetConstantValue(Source(expression)).Value switch
    {
        int whole => whole,
        double number => number,
        _ => null,
    };

    /// <summary>Nothing, if it is used where it stands.</summary>
    public IEnumerable<ExpressionSyntax> Onward(ExpressionSyntax value) => value.Parent switch
    {
        ParenthesizedExpressionSyntax or ImplicitArrayCreationExpressionSyntax or ArrayCreationExpressionSyntax =>
            [(ExpressionSyntax)value.Parent],
        ConditionalExpressionSyntax choice when choice.Condition != value => [choice],
        BinaryExpressionSyntax either when either.IsKind(SyntaxKind.CoalesceExpression) => [either],
        CastExpressionSyntax cast when TypeOf(cast)?.SpecialType == SpecialType.System_Double => [cast],
        InitializerExpressionSyntax list when !list.IsKind(SyntaxKind.ComplexElementInitializerExpression) => [list],
        BaseObjectCreationExpressionSyntax list when list.Initializer == value => [list],
        ExpressionElementSyntax { Parent: CollectionExpressionSyntax list } => [list],
        ElementAccessExpressionSyntax item when item.Expression == value => [item],
        ForEachStatementSyntax loop => ReadsOf(loop),
        _ when Declared(value) is { } variable => ReadsOf(variable),
        _ when Receiving(value) is { DeclaringSyntaxReferences.Length: > 0 } own => reads[own.OriginalDefinition],
        _ => Receiving(value) is { ContainingSymbol: IMethodSymbol { MethodKind: MethodKind.DelegateInvoke } } passed
            && value.Parent?.Parent?.Parent is InvocationExpressionSyntax call
            && Model.GetSymbolInfo(Source(call.Expression)).Symbol is IMethodSymbol lambda
                ? reads[lambda.Parameters[passed.Ordinal]]
                : [],
    };

    private static bool IsAssigned(IdentifierNameSyntax name) => name.Parent switch
    {
        AssignmentExpressionSyntax assignment => assignment.Left == name,
        ArgumentSyntax argument => !argument.RefKindKeyword.IsKind(SyntaxKind.None),
        var other => other?.Kind() is SyntaxKind.PreIncrementExpression or SyntaxKind.PostIncrementExpression
            or SyntaxKind.PreDecrementExpression or SyntaxKind.PostDecrementExpression,
    };
}
